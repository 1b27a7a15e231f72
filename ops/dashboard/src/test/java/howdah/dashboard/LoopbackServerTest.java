package howdah.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.servlet.ServletHolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoopbackServerTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final String secret = LoopbackServer.newSecret();
    private LoopbackServer server;

    @BeforeEach
    void start() throws IOException {
        server = LoopbackServer.bind(0, secret);
        HttpServlet hello = new HttpServlet() {
            @Override
            protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
                response.getWriter().print("hello");
            }
        };
        server.context("/oozie").addServlet(new ServletHolder(hello), "/versions");
        server.start();
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void servesUnderTheSecret() throws Exception {
        assertThat(server.url()).matches("http://127\\.0\\.0\\.1:\\d+/howdah-[0-9a-f]{32}");
        HttpResponse<String> reply = get("/howdah-" + secret + "/oozie/versions");
        assertThat(reply.body()).isEqualTo("hello");
        assertThat(reply.headers().firstValue("Referrer-Policy")).contains("no-referrer");
    }

    @Test
    void servesNothingElseAndNeverRepeatsTheSecret() throws Exception {
        String right = "/howdah-" + secret;
        for (String path : new String[] {
            "/", "/oozie/versions", "/howdah-/oozie/versions", right + "0/oozie/versions", right + "/oozie/missing"
        }) {
            HttpResponse<String> reply = get(path);
            assertThat(reply.statusCode()).as(path).isEqualTo(404);
            assertThat(reply.body() + reply.headers()).as(path).doesNotContain(secret);
        }
    }

    @Test
    void namesATakenPort() {
        int port = URI.create(server.url()).getPort();
        assertThatThrownBy(() -> LoopbackServer.bind(port, secret)).hasMessageContainingAll(":" + port, "--port 0");
    }

    @Test
    void keepsASecretInAPrivateFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/secret");
        assertThat(LoopbackServer.secretIn(file)).isEqualTo(LoopbackServer.secretIn(file));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        Files.writeString(file, "");
        assertThatThrownBy(() -> LoopbackServer.secretIn(file)).hasMessageContaining("does not hold a secret");
    }

    private HttpResponse<String> get(String path) throws Exception {
        URI uri = URI.create(server.url()).resolve(path);
        return HTTP.send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString());
    }
}
