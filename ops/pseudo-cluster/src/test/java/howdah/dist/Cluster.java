package howdah.dist;

import static howdah.dist.Howdah.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.client.Oozie;
import howdah.client.Runs;
import howdah.io.run.Json;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** The pseudo-cluster, from a JVM that {@code pseudo-cluster run} started. */
final class Cluster {
    static final Oozie OOZIE = Oozie.connect(System.getenv("OOZIE_URL"));
    static final YarnClient YARN = YarnClient.createYarnClient();
    static final FileSystem HDFS = connect();
    static final List<String> NODES = List.of("nodemanager-1", "nodemanager-2");
    private static final Path STATE = Path.of(System.getenv("PSEUDO_CLUSTER_DIR"));

    private Cluster() {}

    /** The command line, pointed at the cluster. */
    static Howdah howdah(Path directory) {
        return Howdah.in(directory)
                .with("OOZIE_URL", System.getenv("OOZIE_URL"))
                .with("HADOOP_CONF_DIR", System.getenv("HADOOP_CONF_DIR"));
    }

    /** The command line with its own engine. Process ids here mean nothing to others who share the temporary folder. */
    static Howdah embedded(Path directory) {
        return Howdah.in(directory).with("HOWDAH_OPTS", "-Djava.io.tmpdir=" + directory);
    }

    /** The stock {@code hadoop} or {@code oozie} command. */
    static Howdah stock(String tool, Path directory) {
        return new Howdah(
                Howdah.ROOT.resolve("ops/pseudo-cluster/bin").resolve(tool),
                directory,
                howdah(directory).environment());
    }

    /** A new folder on HDFS, named after a test's own. */
    static String folder(Path directory) {
        return HDFS.getUri() + "/tests/" + directory.getFileName();
    }

    static void write(String file, byte[] content) throws IOException {
        try (OutputStream out = HDFS.create(new org.apache.hadoop.fs.Path(file))) {
            out.write(content);
        }
    }

    static boolean exists(String path) throws IOException {
        return HDFS.exists(new org.apache.hadoop.fs.Path(path));
    }

    static JsonNode report(String output) throws IOException {
        return Json.read(HDFS, new org.apache.hadoop.fs.Path(output, "_report.json"), JsonNode.class);
    }

    /** The text of a result's data files by their names, whichever file system it is on. */
    static Map<String, String> data(String output) throws IOException {
        org.apache.hadoop.fs.Path result = new org.apache.hadoop.fs.Path(output);
        FileSystem fs = result.getFileSystem(HDFS.getConf());
        Map<String, String> data = new TreeMap<>();
        for (RemoteIterator<LocatedFileStatus> files = fs.listFiles(result, true); files.hasNext(); ) {
            org.apache.hadoop.fs.Path file = files.next().getPath();
            if (file.getName().endsWith(".csv")) {
                try (InputStream in = fs.open(file)) {
                    data.put(file.getName(), new String(in.readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        }
        assertThat(data).as(output).isNotEmpty();
        return data;
    }

    /** Where each pass of a report ran: local or yarn. */
    static Map<String, String> places(JsonNode report) {
        Map<String, String> places = new HashMap<>();
        report.path("passes")
                .forEach(pass -> places.put(
                        pass.path("name").asText(), pass.path("place").asText()));
        return places;
    }

    /** Waits for a workflow to end, and requires that it did so in this state. */
    static void awaitEnd(String id, String state) throws Exception {
        eventually(id, () -> OOZIE.hasEnded(id) ? Optional.of(id) : Optional.empty());
        assertThat(OOZIE.status(id)).as(new Runs(OOZIE).cause(id).orElse("")).isEqualTo(state);
    }

    /** Polls slowly enough to leave the cores to the cluster. */
    static <T> T eventually(String what, Callable<Optional<T>> look) throws Exception {
        List<T> found = new ArrayList<>();
        await(what, () -> {
            Thread.sleep(150);
            return look.call().map(found::add).orElse(false);
        });
        return found.get(0);
    }

    /** The YARN applications whose names hold this text. */
    static Stream<ApplicationReport> applications(String named) throws IOException, YarnException {
        return YARN.getApplications().stream()
                .filter(application -> application.getName().contains(named));
    }

    static boolean isLive(ApplicationReport application) {
        return application.getFinalApplicationStatus() == FinalApplicationStatus.UNDEFINED;
    }

    /** The nodes on which a map or reduce task of the application has started. Its master is container 1. */
    static List<String> nodesWithTasks(ApplicationReport application) {
        return NODES.stream()
                .filter(node -> {
                    Path logs = STATE.resolve("logs/" + node + "/userlogs/" + application.getApplicationId());
                    File[] tasks = logs.toFile().listFiles(log -> !log.getName().endsWith("_000001"));
                    return tasks != null && tasks.length > 0;
                })
                .toList();
    }

    /** Kills an application's master, as a machine's memory killer would. */
    static void killMaster(ApplicationReport application) throws IOException {
        String container = application.getApplicationId().toString().replace("application", "container");
        for (String node : NODES) {
            List<ProcessHandle> master = process(node)
                    .descendants()
                    .filter(process -> process.info().commandLine().orElse("").contains(container + "_01_000001"))
                    .toList();
            master.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** Kills a NodeManager with its containers, as a power cut would. Closing the result brings it back. */
    static AutoCloseable lose(String node) throws IOException {
        ProcessHandle manager = process(node);
        List<String> command = List.of(
                Files.readString(Path.of("/proc/" + manager.pid() + "/cmdline")).split("\0"));
        Stream.concat(Stream.of(manager), manager.descendants()).toList().forEach(ProcessHandle::destroyForcibly);
        return () -> {
            Process again = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(STATE.resolve("logs/" + node + "-again.log").toFile())
                    .start();
            Files.writeString(STATE.resolve(node + "/pid"), Long.toString(again.pid()));
            await(node, () -> YARN.getYarnClusterMetrics().getNumActiveNodeManagers() == NODES.size());
        };
    }

    private static ProcessHandle process(String daemon) throws IOException {
        long pid =
                Long.parseLong(Files.readString(STATE.resolve(daemon + "/pid")).strip());
        return ProcessHandle.of(pid).orElseThrow();
    }

    private static FileSystem connect() {
        Configuration conf = new YarnConfiguration();
        YARN.init(conf);
        YARN.start();
        try {
            return FileSystem.get(conf);
        } catch (IOException unreachable) {
            throw new UncheckedIOException(unreachable);
        }
    }
}
