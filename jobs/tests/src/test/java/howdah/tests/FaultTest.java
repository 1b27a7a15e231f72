package howdah.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Failure;
import howdah.math.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults in every pass of both jobs: the result is the same to the byte, or there is one clear message. */
class FaultTest {
    @TempDir
    Path folder;

    private Path input;

    /** Triples, which are also points in three dimensions. */
    @BeforeEach
    void writeInput() throws IOException {
        Random random = new Random(1);
        input = Files.write(
                folder.resolve("in.csv"),
                IntStream.range(0, 600)
                        .mapToObj(row -> random.nextInt(40) + "," + random.nextInt(40) + "," + random.nextGaussian())
                        .toList());
    }

    private Jars job(String job, String output) {
        String settings = job.equals("multiply")
                ? "a=" + input + " b=" + input + " method=outer reducers=2"
                : "points=" + input + " k=4 max-iter=2 step-iterations=1 labels=true";
        return new Jars(folder.resolve(output), "job=" + job, "options=split-size=8k " + settings);
    }

    private List<String> data(String output) throws IOException {
        List<String> contents = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder.resolve(output))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".csv"))
                    .sorted()
                    .toList()) {
                contents.add(file.getFileName() + "\n" + Files.readString(file));
            }
        }
        return contents;
    }

    @ParameterizedTest
    @ValueSource(strings = {"multiply", "kmeans"})
    void aFailedTaskInEveryPassChangesNothing(String job) throws IOException {
        JsonNode clean = job(job, "clean").finish();
        Set<String> attempts = ConcurrentHashMap.newKeySet();
        Set<String> failed = ConcurrentHashMap.newKeySet();
        FaultyFiles.inject(job(job, "faulty"), path -> {
                    // Each pass is tried in a new directory. Fail a task in every second one.
                    String attempt = path.replaceFirst(".*/attempts/([^/]+)/output/_temporary/.*", "$1");
                    synchronized (attempts) {
                        if (!attempt.equals(path) && attempts.add(attempt) && attempts.size() % 2 == 1) {
                            failed.add(attempt);
                            throw new IOException("a disk hiccup");
                        }
                    }
                })
                .finish();

        assertThat(failed)
                .hasSize(clean.path("passes").findValues("jobs").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum());
        assertThat(data("faulty")).isNotEmpty().isEqualTo(data("clean"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"multiply", "kmeans"})
    void aFullDiskIsNamedAndTheNextRunGoesOn(String job) throws IOException {
        job(job, "clean").finish();
        job(job, "out").load();
        Jars full = FaultyFiles.inject(job(job, "out"), path -> {
            if (path.contains("/attempts/")) {
                throw new IOException("No space left on device");
            }
        });
        assertThatThrownBy(full::finish).isInstanceOf(Failure.class).hasMessageContaining("The disk is full");
        assertThat(folder.resolve("out")).doesNotExist();

        JsonNode report = job(job, "out").finish();
        assertThat(report.path("resumed").asBoolean()).isTrue();
        assertThat(report.path("passes").path(0).path("jobs").asInt()).isOne();
        assertThat(data("out")).isEqualTo(data("clean"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"multiply", "kmeans"})
    void changedInputStartsAfresh(String job) throws IOException {
        job(job, "out").load();
        Files.writeString(input, Files.readString(input) + "1,2,3\n");

        assertThat(job(job, "out").finish().path("resumed").asBoolean()).isFalse();
        job(job, "clean").finish();
        assertThat(data("out")).isEqualTo(data("clean"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"multiply", "kmeans"})
    void aDamagedWorkingFileIsNamedAndDiscarded(String job) throws IOException {
        Jars first = job(job, "out");
        first.load();
        try (Stream<Path> files = Files.walk(first.directory)) {
            for (Path file : files.filter(path ->
                            Files.isRegularFile(path) && !path.toString().endsWith(".json"))
                    .toList()) {
                byte[] bytes = Files.readAllBytes(file);
                if (bytes.length > 0) {
                    bytes[bytes.length / 2] ^= 1;
                    Files.write(file, bytes);
                }
            }
        }

        assertThatThrownBy(job(job, "out")::finish).isInstanceOf(Refusal.class).hasMessageContaining("is damaged");
        assertThat(folder.toFile().list()).containsExactly("in.csv");
    }
}
