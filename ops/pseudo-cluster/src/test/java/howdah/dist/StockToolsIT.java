package howdah.dist;

import static howdah.dist.Cluster.OOZIE;
import static howdah.dist.Cluster.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.CoordinatorJob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Oozie's and Hadoop's own clients, with the shipped job properties. Our command line only deploys. */
class StockToolsIT {
    private static final Path EXAMPLES = Howdah.HOME.resolve("examples");

    @TempDir
    Path directory;

    @Test
    void aBundleRunsItsCoordinatorsOnceTheDoneFlagsAppear() throws Exception {
        String home = Cluster.folder(directory);
        for (String input : List.of("points", "new")) {
            Cluster.write(
                    home + "/" + input + "/2020-01-01/part-0", Files.readAllBytes(EXAMPLES.resolve("points.csv")));
        }
        Cluster.write(home + "/new/2020-01-01/_SUCCESS", new byte[0]);
        String bundle = oozie("bundle", deploy(), "-Dstart=2020-01-01T02:00Z", "-Dend=2020-01-02T00:00Z", "-run")
                .replace("job: ", "")
                .strip();

        CoordinatorAction waiting = eventually(
                "the period",
                () -> period(bundle, "kmeans")
                        .filter(period ->
                                String.valueOf(period.getMissingDependencies()).contains("_SUCCESS")));
        assertThat(waiting.getStatus()).isEqualTo(CoordinatorAction.Status.WAITING);
        assertThat(waiting.getMissingDependencies()).endsWith("/points/2020-01-01/_SUCCESS");
        Cluster.write(home + "/points/2020-01-01/_SUCCESS", new byte[0]);
        for (String job : List.of("kmeans", "assign")) {
            String id = eventually(job, () -> period(bundle, job).map(CoordinatorAction::getExternalId));
            Cluster.awaitEnd(id, "SUCCEEDED");
        }

        Howdah embedded = Cluster.embedded(directory);
        String points = EXAMPLES.resolve("points.csv").toString();
        embedded.run("kmeans", points, "-k", "3", "--labels", "-o", "embedded").succeeded();
        var results = Cluster.data(home + "/segments/2020-01-01");
        results.putAll(Cluster.data(home + "/labels/2020-01-01"));
        assertThat(results).isEqualTo(Cluster.data("file:" + directory.resolve("embedded")));
    }

    @Test
    void oozieAcceptsEveryShippedPropertiesFile() throws Exception {
        String deployed = deploy();
        for (String job : List.of("multiply", "kmeans", "assign")) {
            assertThat(oozie(job, deployed, "-dryrun")).startsWith("OK");
            assertThat(oozie(job + "-schedule", deployed, "-dryrun")).contains("/workflows/" + job);
        }
    }

    @Test
    void eachJarRunsAloneAndShipsItsOwnClasses() throws Exception {
        String home = Cluster.folder(directory);
        for (String name : List.of("a.csv", "b.csv")) {
            Cluster.write(home + "/" + name, Files.readAllBytes(EXAMPLES.resolve(name)));
        }
        String run = home + "/run";

        hadoop(
                "load",
                run,
                "job=multiply",
                "a=" + home + "/a.csv",
                "b=" + home + "/b.csv",
                "output=" + home + "/c",
                "launcher-seconds=0");
        hadoop("multiply", run);
        hadoop("publish", run);

        assertThat(Cluster.places(Cluster.report(home + "/c"))).containsEntry("load", "yarn");
        assertThat(String.join("", Cluster.data(home + "/c").values())).startsWith("0,0,43\n0,1,46\n");
        assertThat(Cluster.exists(run)).isFalse();
    }

    private String deploy() throws Exception {
        return Cluster.howdah(directory)
                .run("deploy", "--json")
                .json()
                .path("howdah")
                .asText();
    }

    private String oozie(String properties, String deployed, String... more) throws Exception {
        Path file = Howdah.HOME.resolve("config/" + properties + ".properties");
        List<String> args = new ArrayList<>(List.of(
                "job", "-config", file.toString(), "-Dhowdah=" + deployed, "-Dhome=" + Cluster.folder(directory)));
        args.addAll(List.of(more));
        return Cluster.stock("oozie", directory)
                .run(args.toArray(String[]::new))
                .succeeded()
                .out();
    }

    private void hadoop(String jar, String... more) throws Exception {
        List<String> args = new ArrayList<>(List.of(
                "jar", Howdah.HOME.resolve("jobs/howdah-" + jar + ".jar").toString()));
        args.addAll(List.of(more));
        Cluster.stock("hadoop", directory).run(args.toArray(String[]::new)).succeeded();
    }

    private static Optional<CoordinatorAction> period(String bundle, String job) throws Exception {
        for (CoordinatorJob schedule : OOZIE.client().getBundleJobInfo(bundle).getCoordinators()) {
            if (schedule.getAppPath().endsWith(job + ".xml")) {
                return OOZIE.client().getCoordJobInfo(schedule.getId()).getActions().stream()
                        .findFirst();
            }
        }
        return Optional.empty();
    }
}
