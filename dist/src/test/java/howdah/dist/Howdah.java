package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** Runs the built launcher as a user does, in a working directory and with an environment of the test's choosing. */
record Howdah(Path launcher, Path directory, Map<String, String> environment) {
    static final Path ROOT = Path.of(System.getProperty("howdah.root"));
    static final Path HOME = Path.of(System.getProperty("howdah.home"));
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    /** Some long tests are a single command. */
    private static final Duration LONGEST_COMMAND = Duration.ofMinutes(15);

    /** How a command ended. */
    record Result(int exit, String out, String err) {
        Result succeeded() {
            assertThat(exit).as(err).isZero();
            return this;
        }

        JsonNode json() throws IOException {
            return Json.MAPPER.readTree(succeeded().out);
        }
    }

    /** A command that may still be running. Closing it ends it as Ctrl-C would. */
    record Started(Process process, Path out, Path err) implements AutoCloseable {
        Result finish() throws IOException, InterruptedException {
            if (!process.waitFor(LONGEST_COMMAND.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly();
            }
            Result result = new Result(process.waitFor(), Files.readString(out), Files.readString(err));
            close();
            return result;
        }

        @Override
        public void close() throws IOException, InterruptedException {
            process.destroy();
            process.waitFor();
            Files.deleteIfExists(out);
            Files.deleteIfExists(err);
        }
    }

    /** A running {@code howdah server}. Its {@code client} sends commands to it. */
    record Server(Started started, String url, Howdah client) implements AutoCloseable {
        @Override
        public void close() throws IOException, InterruptedException {
            started.close();
        }
    }

    static Howdah in(Path directory) {
        return new Howdah(
                HOME.resolve("bin/howdah"),
                directory,
                Map.of("XDG_CACHE_HOME", ROOT.resolve("dist/target/cache").toString()));
    }

    Howdah with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Howdah(launcher, directory, more);
    }

    Result run(String... args) throws IOException, InterruptedException {
        return start(args).finish();
    }

    Started start(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(args));
        command.add(0, launcher.toString());
        Path out = Files.createTempFile("stdout", null);
        Path err = Files.createTempFile("stderr", null);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeAll(List.of("OOZIE_URL", "HOWDAH_OPTS", "HADOOP_CONF_DIR"));
        builder.environment().putAll(environment);
        return new Started(builder.start(), out, err);
    }

    /** Starts a server on a free port, or starts it again on the same data. */
    Server serve(Path data) throws Exception {
        Path url = data.resolve("url");
        Files.deleteIfExists(url);
        Started started = start("server", "--port", "0", "--data", data.toString());
        await("the server", () -> Files.exists(url) || !started.process().isAlive());
        assertThat(url).as(Files.readString(started.err())).exists();
        String address = Files.readString(url).strip();
        return new Server(started, address, with("OOZIE_URL", address));
    }

    /** The job properties with which Oozie's own client runs k-means on a server. */
    static Map<String, String> kmeansProperties(String points, Path output, String options) {
        return Map.of(
                "oozie.wf.application.path", "installed:/howdah/workflows/kmeans",
                "howdah", "installed:/howdah",
                "nameNode", "file:///",
                "resourceManager", "local",
                "points", points,
                "output", output.toString(),
                "options", options);
    }

    static void await(String what, Callable<Boolean> holds) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!holds.call()) {
            assertThat(System.nanoTime()).as("gave up waiting for " + what).isLessThan(deadline);
            Thread.sleep(20);
        }
    }
}
