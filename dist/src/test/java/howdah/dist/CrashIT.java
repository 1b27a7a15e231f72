package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a command is cut off, the same command finishes it with the same bytes. */
class CrashIT {
    private static final String MULTIPLY = "multiply in.csv in.csv --method block -D split-size=256k";
    private static final String KMEANS =
            "kmeans in.csv -k 12 --max-iter 6 --tol 0 --step-iterations 1 --labels -D split-size=256k";
    private static final String ASSIGN = "assign in.csv --model model -D split-size=64k";

    @TempDir
    Path folder;

    private Howdah howdah;

    @BeforeEach
    void writeInput() throws Exception {
        Data.triples(folder.resolve("in.csv"), 60_000, 8000);
        howdah = Howdah.in(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {MULTIPLY, KMEANS, ASSIGN})
    void aFewKills(String job) throws Exception {
        killAndResume(job, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {MULTIPLY, KMEANS, ASSIGN})
    @Tag("long")
    void thirtyKills(String job) throws Exception {
        killAndResume(job, 30);
    }

    @Test
    void aSecondRunOnTheSameOutputIsRefusedAndAnInterruptedOneResumes() throws Exception {
        String[] job = args("kmeans in.csv -k 40 -D sample-size=40 --max-iter 40 --tol 0 --step-iterations 1", "out");
        Howdah.Started first = howdah.start(job);
        Howdah.await("an iteration", () -> Files.readString(first.err()).contains("iteration"));
        Howdah.Result second = howdah.run(job);
        first.process().destroy();

        assertThat(second.err()).contains("is still writing out");
        assertThat(first.finish().err()).contains("The same command goes on");
        assertThat(howdah.run(job).succeeded().out()).contains("Resumed");
    }

    private void killAndResume(String job, int kills) throws Exception {
        if (job.equals(ASSIGN)) {
            howdah.run(args("kmeans in.csv -k 12", "model")).succeeded();
        }
        Howdah.Started clean =
                startAndAwaitWork(howdah.with("HOWDAH_OPTS", "-XX:ActiveProcessorCount=1"), job, "clean");
        long start = System.nanoTime();
        clean.finish().succeeded();
        long millis = (System.nanoTime() - start) / 1_000_000;
        Map<String, String> expected = Data.digests(folder.resolve("clean"));
        Random random = new Random(1);
        for (int kill = 0; kill < kills; kill++) {
            String out = "out" + kill;
            Howdah.Started doomed = startAndAwaitWork(howdah, job, out);
            Thread.sleep((long) (millis * 0.9 * (kill + random.nextDouble()) / kills));
            doomed.process().destroyForcibly();
            doomed.finish();
            if (!Files.exists(folder.resolve(out))) {
                howdah.with("HOWDAH_OPTS", "-XX:ActiveProcessorCount=5")
                        .run(args(job, out))
                        .succeeded();
                assertThat(folder.resolve(out + ".howdah-work")).doesNotExist();
            }
            assertThat(folder.resolve(out).resolve("_SUCCESS")).exists();
            assertThat(Data.digests(folder.resolve(out))).as(out).isNotEmpty().isEqualTo(expected);
        }
    }

    private Howdah.Started startAndAwaitWork(Howdah as, String job, String out) throws Exception {
        Howdah.Started started = as.start(args(job, out));
        Howdah.await(
                "the working directory",
                () -> Files.exists(folder.resolve(out + ".howdah-work"))
                        || !started.process().isAlive());
        return started;
    }

    private static String[] args(String job, String out) {
        return (job + " -o " + out).split(" ");
    }
}
