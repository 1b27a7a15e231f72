package howdah.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import howdah.client.Oozie;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The dashboard with no Oozie behind it. DashboardIT has it in front of a real one. */
class DashboardTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final String SECRET = LoopbackServer.newSecret();
    private static LoopbackServer server;

    @BeforeAll
    static void start() throws IOException {
        server = LoopbackServer.bind(0, SECRET);
        Dashboard.mount(server, Oozie.connect(server.url() + "/oozie"), new Configuration());
        server.start();
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void thePageAdmitsOnlyItsOwnScripts() throws Exception {
        HttpResponse<String> page = send("GET", "/");
        assertThat(page.body()).contains("app.js");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "script-src 'self'")
                .doesNotContain("unsafe");
        assertThat(send("GET", "/d3.min.js").body()).contains("d3js.org");
    }

    @Test
    void aScrapeSaysThatOozieIsDown() throws Exception {
        assertThat(send("GET", "/metrics").body().lines().filter(line -> !line.startsWith("#")))
                .containsExactly("howdah_oozie_up 0.0");
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/runs, 503, Cannot reach Oozie",
        "GET, /api/runs?state=fine, 400, state must be one of queued",
        "GET, /api/runs?limit=0, 400, from 1 to 1000",
        "GET, /api/runs?offset=-1, 400, offset must be",
        "GET, /api/runs/nonsense, 404, is not the id of a run",
        "GET, /api/jobs/1-W/kill, 404, Nothing answers GET",
        "POST, /api/jobs/1-W/kill, 503, Cannot reach Oozie",
        "GET, /missing.js, 404, There is no file"
    })
    void explainsWhatItCannotAnswer(String method, String path, int status, String words) throws Exception {
        HttpResponse<String> reply = send(method, path);
        assertThat(reply.statusCode()).isEqualTo(status);
        assertThat(reply.body()).contains(words).doesNotContain(SECRET);
    }

    private static HttpResponse<String> send(String method, String path) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url() + path))
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    }
}
