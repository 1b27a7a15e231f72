package howdah.server;

import howdah.client.Oozie;
import howdah.dashboard.Dashboard;
import howdah.dashboard.LoopbackServer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.oozie.service.Services;

/** The engine kept running, with its database on disk and its REST API and dashboard on loopback behind a secret. */
public final class Server implements Closeable {
    private static final String LOCK = "lock";

    private final FileChannel lock;
    private final LoopbackServer http;
    private final Path urlFile;

    private Server(FileChannel lock, LoopbackServer http, Path urlFile) {
        this.lock = lock;
        this.http = http;
        this.urlFile = urlFile;
    }

    /** Starts serving, carries on with the runs that the directory holds, and then writes {@code url} in it. */
    public static Server start(Path data, int port, Configuration site) throws IOException {
        FileChannel lock = claim(data);
        Path urlFile = data.resolve("url");
        Files.deleteIfExists(urlFile);
        LoopbackServer http = LoopbackServer.bind(port, LoopbackServer.secretIn(data.resolve("secret")));
        String url = http.url() + "/oozie";
        // Oozie shows this in every job and log, so it must not hold the secret.
        System.setProperty("oozie.base.url", "http://127.0.0.1/oozie");
        System.setProperty("derby.system.home", data.toString());
        System.setProperty("oozie.service.JPAService.jdbc.url", "jdbc:derby:oozie-db;create=true");
        Path scratch = data.resolve("scratch");
        FileUtil.fullyDelete(scratch.toFile());
        Engine.start(data, scratch, "server.properties", site);
        OozieServlets.mount(http.context("/oozie"));
        Dashboard.mount(http, Oozie.connect(url), site);
        http.start();
        Restart.carryOn();
        writePrivately(urlFile, url + "\n");
        return new Server(lock, http, urlFile);
    }

    /** The dashboard's address. It holds the secret. */
    public String dashboardUrl() {
        return http.url() + "/";
    }

    @Override
    public void close() throws IOException {
        try (lock;
                http) {
            Files.deleteIfExists(urlFile);
        } finally {
            Services.get().destroy();
        }
    }

    /** Makes the directory private and locks it. One that holds other things is refused, since its mode would change. */
    private static FileChannel claim(Path data) throws IOException {
        Files.createDirectories(data);
        try (Stream<Path> files = Files.list(data)) {
            if (!Files.exists(data.resolve(LOCK)) && files.findAny().isPresent()) {
                throw new IOException(data + " holds other files. Give --data a new or empty directory.");
            }
        }
        Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwx------"));
        FileChannel lock = FileChannel.open(data.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new IOException("Another server is using " + data + ". Stop it, or give --data another directory.");
        }
        return lock;
    }

    private static void writePrivately(Path file, String text) throws IOException {
        Path draft = Files.writeString(Files.createTempFile(file.getParent(), "draft", null), text);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
