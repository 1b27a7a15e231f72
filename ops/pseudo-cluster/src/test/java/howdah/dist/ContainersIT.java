package howdah.dist;

import static howdah.dist.Cluster.applications;
import static howdah.dist.Cluster.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Passes in YARN's containers, with the faults of a real cluster. Every result equals the embedded engine's. */
class ContainersIT {
    /** Plans follow the memory, so both places get the same. Every pass of several tasks leaves its launcher. */
    private static final String FAN_OUT = " -D task-memory=64m -D launcher-seconds=0";

    /** A node has room for one such reducer beside the launcher and the master, but never for two. */
    private static final String ONE_REDUCER_A_NODE =
            " -D mapreduce.reduce.memory.mb=2560 -D launcher-memory=1g -D yarn.app.mapreduce.am.resource.mb=1024";

    @TempDir
    Path directory;

    @Test
    @SuppressWarnings("try")
    void multiplyUsesBothNodesAndOutlivesOne() throws Exception {
        String job = "multiply " + matrix() + " a.csv.gz --method block --block-size 20 -D reducers=2" + FAN_OUT;
        try (Howdah.Started run = Cluster.howdah(directory)
                .start((job + ONE_REDUCER_A_NODE + " -o c -D launcher-queue=launchers --json").split(" "))) {
            String id = idOf(run);
            ApplicationReport sum = started(id, "howdah sum ");
            assertThat(Cluster.nodesWithTasks(
                            applications("howdah multiply " + id).findAny().orElseThrow()))
                    .isEqualTo(Cluster.NODES);
            try (AutoCloseable lost = Cluster.lose(Cluster.nodesWithTasks(sum).get(0))) {
                JsonNode report = run.finish().json();
                assertThat(Cluster.YARN.getNodeReports(NodeState.LOST)).isNotEmpty();
                assertThat(Cluster.places(report))
                        .containsEntry("load", "local")
                        .containsEntry("multiply", "yarn")
                        .containsEntry("sum", "yarn");
            }
            assertThat(applications(id))
                    .allSatisfy(application -> assertThat(application.getQueue())
                            .endsWith(application.getName().startsWith("oozie:launcher") ? "launchers" : "default"));
        }
        assertThat(Cluster.data("file:" + directory.resolve("c"))).isEqualTo(embedded(job));
    }

    @Test
    void kmeansOutlivesALostLauncherAndAKill() throws Exception {
        String job = "kmeans " + points() + " -k 5 --tol 0 --max-iter 3 --step-iterations 1 -D sample-size=50"
                + " -D split-size=2m" + FAN_OUT;
        String output = Cluster.folder(directory) + "/clusters";
        Howdah howdah = Cluster.howdah(directory);
        String id = howdah.run((job + " --detach -o " + output).split(" "))
                .succeeded()
                .out()
                .strip();
        String step = "howdah step " + id;

        ApplicationReport orphan = submitted(id, step);
        Cluster.killMaster(submitted(id, "A=step"));
        ApplicationReport second = eventually(
                "the new launcher's job",
                () -> applications(step)
                        .filter(application -> !application.getApplicationId().equals(orphan.getApplicationId()))
                        .findAny());
        assertThat(finalStatus(orphan)).isEqualTo(FinalApplicationStatus.KILLED);

        howdah.run("kill", id).succeeded();
        Howdah.await("YARN to be idle", () -> applications("").noneMatch(Cluster::isLive));
        assertThat(finalStatus(second)).isEqualTo(FinalApplicationStatus.KILLED);
        assertThat(howdah.run("status", id, "--json").json().path("state").asText())
                .isEqualTo("killed");
        assertThat(Cluster.exists(output)).isFalse();

        howdah.run("rerun", id).succeeded();
        Cluster.awaitEnd(id, "SUCCEEDED");
        assertThat(applications("A=load:ID=" + id)).hasSize(1);
        JsonNode report = Cluster.report(output);
        assertThat(report.path("steps").asInt()).isEqualTo(3);
        assertThat(report.path("passes")).anySatisfy(pass -> {
            assertThat(pass.path("name").asText()).isEqualTo("step");
            assertThat(pass.path("place").asText()).isEqualTo("yarn");
            assertThat(pass.at("/counters/TOTAL_LAUNCHED_MAPS").asInt()).isGreaterThanOrEqualTo(3 * 2);
        });
        assertThat(Cluster.data(output)).isEqualTo(embedded(job));
    }

    @Test
    void aQueueWithRoomForOneMasterDoesNotHang() throws Exception {
        Path examples = Howdah.ROOT.resolve("examples");
        String job = "multiply " + examples.resolve("a.csv") + " " + examples.resolve("b.csv") + FAN_OUT;

        JsonNode report = Cluster.howdah(directory)
                .run((job + " -o c -D queue=narrow -D queue-seconds=1 --json").split(" "))
                .json();

        assertThat(Cluster.places(report)).containsEntry("load", "local");
        assertThat(report.path("notes").toString()).contains("'narrow' started no task", "launcher-queue");
        assertThat(applications("howdah load " + report.path("workflowId").asText()))
                .extracting(ApplicationReport::getFinalApplicationStatus)
                .containsOnly(FinalApplicationStatus.KILLED);
        assertThat(Cluster.data("file:" + directory.resolve("c"))).isEqualTo(embedded(job));
    }

    private Map<String, String> embedded(String job) throws Exception {
        Cluster.embedded(directory).run((job + " -o embedded").split(" ")).succeeded();
        return Cluster.data("file:" + directory.resolve("embedded"));
    }

    private static String idOf(Howdah.Started run) throws Exception {
        return eventually("the run's id", () -> {
            assertThat(run.process().isAlive()).as(Files.readString(run.err())).isTrue();
            return Files.readString(run.err())
                    .lines()
                    .filter(line -> line.startsWith("Run "))
                    .map(line -> line.split(" ")[1])
                    .findAny();
        });
    }

    private static ApplicationReport submitted(String id, String name) throws Exception {
        return eventually(name, () -> {
            assertThat(Cluster.OOZIE.status(id)).isEqualTo("RUNNING");
            return applications(name).filter(Cluster::isLive).findAny();
        });
    }

    private static ApplicationReport started(String id, String pass) throws Exception {
        return eventually(
                "a task of " + pass,
                () -> Optional.of(submitted(id, pass + id))
                        .filter(application ->
                                !Cluster.nodesWithTasks(application).isEmpty()));
    }

    private static FinalApplicationStatus finalStatus(ApplicationReport application) throws Exception {
        return Cluster.YARN.getApplicationReport(application.getApplicationId()).getFinalApplicationStatus();
    }

    private String matrix() throws IOException {
        Random random = new Random(1);
        try (PrintStream out = gzip("a.csv.gz")) {
            for (int entry = 0; entry < 400; entry++) {
                out.println(random.nextInt(40) + "," + random.nextInt(40) + "," + random.nextGaussian());
            }
        }
        return "a.csv.gz";
    }

    private String points() throws IOException {
        Random random = new Random(2);
        try (PrintStream out = gzip("points.csv.gz")) {
            for (int point = 0; point < 70_000; point++) {
                out.println(
                        random.ints(8, 0, 1000).mapToObj(value -> value + ".1").collect(joining(",")));
            }
        }
        return "points.csv.gz";
    }

    /** One task reads a gzip file, so load stays in its launcher and the test spends its time on the other passes. */
    private PrintStream gzip(String name) throws IOException {
        return new PrintStream(new GZIPOutputStream(Files.newOutputStream(directory.resolve(name))));
    }
}
