package howdah.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.eclipse.jetty.server.handler.ContextHandlerCollection;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.server.handler.HandlerWrapper;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/**
 * An HTTP server for one user. It listens on 127.0.0.1 and serves only paths under {@code /howdah-SECRET}, which keeps
 * out the machine's other users and the web pages open in its owner's browser.
 */
public final class LoopbackServer implements Closeable {
    private static final String HOST = "127.0.0.1";

    private final Server server;
    private final ServerConnector connector;
    private final ContextHandlerCollection contexts = new ContextHandlerCollection();
    private final String prefix;

    private LoopbackServer(int port, String secret) {
        prefix = "/howdah-" + secret;
        QueuedThreadPool threads = new QueuedThreadPool(64, 2);
        threads.setName("http");
        threads.setDaemon(true);
        threads.setReservedThreads(0);
        server = new Server(threads);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, 0, 1, new HttpConnectionFactory(http));
        connector.setHost(HOST);
        connector.setPort(port);
        server.addConnector(connector);
        server.setErrorHandler(new StatusOnly());
        server.setStopTimeout(0);
        Gate gate = new Gate();
        gate.setHandler(contexts);
        server.setHandler(gate);
    }

    /** Takes the port at once, or a free one for 0. Requests wait until {@link #start}. */
    public static LoopbackServer bind(int port, String secret) throws IOException {
        LoopbackServer bound = new LoopbackServer(port, secret);
        try {
            bound.connector.open();
        } catch (IOException | IllegalArgumentException unusable) {
            throw new IOException(
                    "Cannot listen on " + HOST + ":" + port + ". Choose another port, or --port 0 for a free one.",
                    unusable);
        }
        return bound;
    }

    /** 128 random bits in hexadecimal. */
    public static String newSecret() {
        byte[] bits = new byte[16];
        new SecureRandom().nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }

    /** The secret that the file keeps from one start to the next. A missing file is created for its owner only. */
    public static String secretIn(Path file) throws IOException {
        if (!Files.exists(file)) {
            Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
            Files.move(Files.writeString(Files.createTempFile(folder, "secret", null), newSecret()), file);
        }
        String secret = Files.readString(file).strip();
        if (!secret.matches("[0-9a-f]{32}")) {
            throw new IOException(file + " does not hold a secret of Howdah's. Name a file that does not exist yet.");
        }
        return secret;
    }

    /** The address that holds the secret, with no slash at its end. */
    public String url() {
        return "http://" + HOST + ":" + connector.getLocalPort() + prefix;
    }

    /** A place for servlets at {@code url() + path}, for a path like {@code /oozie}. Add it before starting. */
    public ServletContextHandler context(String path) {
        ServletContextHandler context = new ServletContextHandler();
        context.setContextPath(prefix + path);
        contexts.addHandler(context);
        return context;
    }

    /** Gives the handler every path under the secret that no context takes. */
    void serveRoot(Handler handler) {
        ContextHandler root = new ContextHandler(prefix);
        root.setHandler(handler);
        contexts.addHandler(root);
    }

    public void start() throws IOException {
        try {
            server.start();
        } catch (Exception failed) {
            throw new IOException("The HTTP server did not start: " + failed.getMessage(), failed);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            server.stop();
        } catch (Exception failed) {
            throw new IOException("The HTTP server did not stop: " + failed.getMessage(), failed);
        } finally {
            connector.close();
        }
    }

    private final class Gate extends HandlerWrapper {
        @Override
        public void handle(String path, Request base, HttpServletRequest request, HttpServletResponse response)
                throws IOException, ServletException {
            response.setHeader("Referrer-Policy", "no-referrer");
            response.setHeader("X-Content-Type-Options", "nosniff");
            int slash = path.indexOf('/', 1);
            String first = slash < 0 ? path : path.substring(0, slash);
            if (MessageDigest.isEqual(first.getBytes(UTF_8), prefix.getBytes(UTF_8))) {
                super.handle(path, base, request, response);
            } else {
                response.sendError(HttpServletResponse.SC_NOT_FOUND);
            }
        }
    }

    /** Jetty's own error page repeats the path, and with it the secret, into whatever log the client keeps. */
    private static final class StatusOnly extends ErrorHandler {
        @Override
        public void handle(String path, Request base, HttpServletRequest request, HttpServletResponse response)
                throws IOException {
            base.setHandled(true);
            response.setContentType("text/plain;charset=utf-8");
            response.getWriter().println(response.getStatus() + " " + HttpStatus.getMessage(response.getStatus()));
        }
    }
}
