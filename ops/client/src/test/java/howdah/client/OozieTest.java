package howdah.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import howdah.math.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.oozie.client.OozieClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The faults of a network, which a real Oozie cannot be asked to have. */
class OozieTest {
    private static final String SERVER = "/howdah-s3cret/oozie";

    @ParameterizedTest
    @ValueSource(strings = {SERVER, "/oozie"})
    void aSubmissionWhoseReplyIsLostIsNotSentAgain(String path) throws IOException {
        AtomicInteger submissions = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            exchange.getRequestBody().readAllBytes();
            if (exchange.getRequestMethod().equals("POST")) {
                submissions.incrementAndGet();
            } else {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write("[2]".getBytes(UTF_8));
            }
            exchange.close();
        });
        server.start();
        try {
            Oozie oozie =
                    Oozie.connect("http://127.0.0.1:" + server.getAddress().getPort() + path);
            assertThatThrownBy(() -> oozie.submit(Map.of(OozieClient.COORDINATOR_APP_PATH, "/kmeans.xml")))
                    .isInstanceOf(Unreachable.class)
                    .hasMessageContaining("howdah runs");
            assertThat(submissions).hasValue(1);
        } finally {
            server.stop(0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {SERVER, "/oozie"})
    void aStoppedOozieGivesOneMessageWithoutTheSecret(String path) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.start();
        Oozie oozie = Oozie.connect("http://127.0.0.1:" + server.getAddress().getPort() + path);
        server.stop(0);

        assertThat(oozie.isHowdahServer()).isEqualTo(path.equals(SERVER));
        assertThatThrownBy(() -> oozie.hasEnded("1-W"))
                .isInstanceOf(Unreachable.class)
                .hasMessageStartingWith("Cannot reach Oozie at http://127.0.0.1:")
                .hasMessageContaining("Connection refused")
                .hasMessageNotContaining("s3cret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost:11000/oozie", "file:///oozie", "http://", "data/url"})
    void whatIsNoUrlIsRefused(String text) {
        assertThatThrownBy(() -> Oozie.connect(text))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "17", "1-oozie-W?action=kill", "../admin-W", "1-oozie-W@load", "1-oozie-C@"})
    void whatIsNoIdIsRefused(String text) {
        assertThatThrownBy(() -> Id.kindOf(text)).isInstanceOf(NoSuchJob.class);
    }

    @Test
    void propertiesStayTextInXml() throws IOException {
        Properties properties = new Properties();
        properties.setProperty("work", "/a <b> & \"c\" ]]> é 😀");
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        JobConf.write(properties, xml);

        assertThat(JobConf.read(xml.toString(UTF_8)).get("work")).isEqualTo(properties.getProperty("work"));
    }
}
