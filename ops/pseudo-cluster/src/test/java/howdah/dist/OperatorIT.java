package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Json;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an operator sees of a cluster: the doctor, deployments, a failure's cause, and the dashboard. */
class OperatorIT {
    @TempDir
    Path directory;

    @Test
    void theDoctorNamesEachProblemWithItsCure() throws Exception {
        Howdah howdah = Cluster.howdah(directory);
        JsonNode narrow = howdah.run("doctor", "-D", "queue=narrow", "--json").json();
        assertThat(narrow.path("checks").findValuesAsText("verdict"))
                .containsExactly("ok", "ok", "ok", "ok", "ok", "warning");
        assertThat(narrow.at("/checks/Queue/cure").asText()).contains("launcher-queue");

        Howdah.Result unknown = howdah.run("doctor", "-D", "queue=nightly");
        assertThat(unknown.exit()).isEqualTo(1);
        assertThat(unknown.out()).contains("no leaf queue 'nightly'", "root.default, root.launchers, root.narrow");
    }

    @Test
    void aDeploymentIsWrittenOnce() throws Exception {
        String[] deploy = {"deploy", "-D", "deploy-dir=" + Cluster.folder(directory)};
        Howdah.Result first = Cluster.howdah(directory).run(deploy).succeeded();
        Howdah.Result second = Cluster.howdah(directory).run(deploy).succeeded();

        assertThat(first.err()).startsWith("Deployed to " + Cluster.folder(directory));
        assertThat(second.err()).startsWith("Already deployed");
        assertThat(second.out()).isEqualTo(first.out()).contains("resourceManager=localhost:8032");
    }

    @Test
    void badDataFailsOnceAndTheDashboardSaysWhy() throws Exception {
        Files.writeString(directory.resolve("bad points.csv"), "1,2\n3,4\n5,NaN\n");
        Howdah howdah = Cluster.howdah(directory);

        Howdah.Result failed = howdah.run("kmeans", "bad points.csv", "-k", "2", "-o", "out");

        assertThat(failed.exit()).isEqualTo(1);
        assertThat(failed.err()).contains("bad points.csv", "line 3", "NaN").doesNotContain("staged", "Exception");
        assertThat(directory.toFile().list()).containsExactly("bad points.csv");
        String id = failed.err().lines().findFirst().orElseThrow().split(" ")[1];
        assertThat(Cluster.applications(id)).hasSize(1);
        try (Howdah.Started dashboard = howdah.start("dashboard")) {
            String base = Cluster.eventually(
                    "the dashboard",
                    () -> Files.readAllLines(dashboard.out()).stream().findFirst());
            assertThat(get(base)).contains("<html");
            assertThat(Json.MAPPER.readTree(get(base + "api/runs")).path("runs"))
                    .anySatisfy(run -> assertThat(run.toString()).contains(id, "\"failed\""))
                    .noneSatisfy(run -> assertThat(run.toString()).contains("round"));
            assertThat(Json.MAPPER
                            .readTree(get(base + "api/runs/" + id))
                            .path("cause")
                            .asText())
                    .contains("line 3", "NaN");
            assertThat(get(base + "api/jobs/" + id + "/logs")).contains("application_", "Launcher ERROR");
            assertThat(get(base + "metrics")).contains("howdah_oozie_up 1.0");
        }
    }

    private static String get(String url) throws Exception {
        try (InputStream in = URI.create(url).toURL().openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
