package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.client.Oozie;
import howdah.client.Runs;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.oozie.client.AuthOozieClient;
import org.apache.oozie.client.WorkflowJob;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who gets into {@code howdah server}, and what it will run. */
class ServerIT {
    @TempDir
    static Path folder;

    private static Howdah.Server server;

    @BeforeAll
    static void start() throws Exception {
        server = Howdah.in(folder).with("HOWDAH_OPTS", "-Xmx384m").serve(folder.resolve("data"));
    }

    @AfterAll
    static void stop() throws Exception {
        server.close();
    }

    @Test
    void nothingIsServedWithoutTheSecret() throws Exception {
        URI url = URI.create(server.url());
        String wrong = url.getPath().replaceFirst("howdah-.", "howdah-x");
        for (String path : List.of(
                "/",
                "/oozie/versions",
                "/oozie/v2/jobs",
                "/oozie/callback",
                "/metrics",
                "/api/runs",
                wrong + "/versions")) {
            assertThat(((HttpURLConnection) url.resolve(path).toURL().openConnection()).getResponseCode())
                    .as(path)
                    .isBetween(401, 404);
        }
        assertThat(url.getHost()).isEqualTo("127.0.0.1");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("data/url"))))
                .isEqualTo("rw-------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("data"))))
                .isEqualTo("rwx------");
    }

    @Test
    void theStockClientRunsAShippedWorkflow() throws Exception {
        AuthOozieClient stock = new AuthOozieClient(server.url());
        String id = new Oozie(stock)
                .submit(Howdah.kmeansProperties(
                        Data.example("points.csv"), folder.resolve("stock"), "k=3 labels=true"));
        Howdah.await("the run", () -> stock.getJobInfo(id).getEndTime() != null);

        assertThat(stock.getJobInfo(id).getStatus()).isEqualTo(WorkflowJob.Status.SUCCEEDED);
        assertThat(folder.resolve("stock/labels")).isNotEmptyDirectory();
    }

    @Test
    void onlyHowdahsOwnClassesRun() throws Exception {
        Oozie oozie = Oozie.connect(server.url());
        String id = oozie.submit(workflow("<java><main-class>org.apache.hadoop.util.VersionInfo</main-class></java>"));
        Howdah.await("the run", () -> oozie.hasEnded(id));

        assertThat(new Runs(oozie).cause(id).orElseThrow()).contains("only Howdah's own jars");
        assertThatThrownBy(() -> oozie.submit(workflow("<fs><mkdir path='file:" + folder + "/made'/></fs>")))
                .hasMessageContaining("E0723");
    }

    @Test
    void severalRunsShareOneSmallHeap() throws Exception {
        Data.triples(folder.resolve("in.csv"), 200_000, 100_000);
        List<Howdah.Started> runs = new ArrayList<>();
        for (int run = 0; run < 4; run++) {
            runs.add(server.client().start("multiply", "in.csv", "in.csv", "-o", "out" + run));
        }
        for (int run = 0; run < 4; run++) {
            runs.get(run).finish().succeeded();
            assertThat(Data.digests(folder.resolve("out" + run)))
                    .isNotEmpty()
                    .isEqualTo(Data.digests(folder.resolve("out0")));
        }
    }

    @Test
    void aSecondServerOnTheSameDataIsRefused() throws Exception {
        assertThat(Howdah.in(folder)
                        .run("server", "--port", "0", "--data", "data")
                        .err())
                .contains("Another server");
        assertThat(folder.resolve("data/url")).exists();
    }

    private static Map<String, String> workflow(String action) throws Exception {
        Path file = Files.writeString(Files.createTempFile(folder, "workflow", ".xml"), """
                <workflow-app xmlns="uri:oozie:workflow:1.0" name="howdah-kmeans">
                  <start to="act"/>
                  <action name="act">%s<ok to="end"/><error to="fail"/></action>
                  <kill name="fail"><message>failed</message></kill>
                  <end name="end"/>
                </workflow-app>""".formatted(action));
        return Map.of("oozie.wf.application.path", "file:" + file);
    }
}
