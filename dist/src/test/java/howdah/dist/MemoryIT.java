package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every job finishes in a heap of 384 MB on text ten times that size. */
@Tag("long")
class MemoryIT {
    private static final long TEN_HEAPS = 3840L << 20;

    @TempDir
    Path folder;

    private JsonNode run(String job) throws Exception {
        return Howdah.in(folder)
                .with("HOWDAH_OPTS", "-Xmx384m")
                .run((job + " --json").split(" "))
                .json();
    }

    @Test
    void multiplyWithAHugeRowAndAHub() throws Exception {
        long n = 40_000_000;
        String half = ",0.50000000";
        // A is a permutation and a full row. B is the identity and a hub, a full row that one entry of A meets.
        Data.write(
                folder.resolve("a"),
                2 * n + 1,
                at -> at < n
                        ? at + "," + at * 7919 % n + half
                        : at < 2 * n ? n + "," + (at - n) + half : n + 1 + "," + n + half);
        Data.write(folder.resolve("b"), 2 * n, at -> at < n ? at + "," + at + half : n + "," + (at - n) + half);
        assertThat(Files.size(folder.resolve("a")) + Files.size(folder.resolve("b")))
                .isGreaterThan(TEN_HEAPS);

        assertThat(run("multiply a b -o out").path("entries").asLong()).isEqualTo(3 * n);
    }

    @Test
    void kmeansAndAssign() throws Exception {
        long n = 100_000_000;
        Data.write(
                folder.resolve("points"), n, at -> at % 4 * 1000 + ".125" + ",17.25".repeat(5) + "," + at % 7 + ".5");
        assertThat(Files.size(folder.resolve("points"))).isGreaterThan(TEN_HEAPS);

        assertThat(run("kmeans points -k 4 -o model").path("sizes"))
                .hasSize(4)
                .allMatch(size -> size.asLong() == n / 4);
        assertThat(run("assign points --model model -o labels").path("sizes"))
                .hasSize(4)
                .allMatch(size -> size.asLong() == n / 4);
    }
}
