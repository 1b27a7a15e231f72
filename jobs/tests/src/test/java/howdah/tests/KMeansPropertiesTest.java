package howdah.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Both forms of the step, and then assign, against the textbook algorithm: over random shapes, weights, scalings,
 * distances, split sizes, reducer counts and memory budgets. {@code -Dkmeans.seeds=N} tries more.
 */
class KMeansPropertiesTest {
    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("kmeans.seeds", 24));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void agreesWithPlainLloyd(int seed) throws IOException {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        boolean sparse = random.nextInt(3) == 0;
        boolean cosine = random.nextInt(3) == 0;
        boolean standardize = random.nextInt(3) == 0;
        boolean weighted = random.nextBoolean();
        double[][] rows = rows(random, cosine ? 3 : 1, sparse, !cosine && random.nextInt(3) == 0 ? 1e6 : 0);
        double[] weights = IntStream.range(0, rows.length)
                .mapToDouble(row -> weighted && row > 9 ? random.nextInt(4) * 0.7 : 1)
                .toArray();
        double[][] start = Arrays.copyOf(rows, random.nextInt(1, 10));
        int maxIterations = random.nextInt(1, 9);
        double tolerance = (cosine && standardize) || random.nextBoolean() ? 0 : 0.05;
        Path points = write("points", rows, weights, sparse);
        String layout = " split-size=" + List.of("2k", "9k", "1m").get(random.nextInt(3));
        String options = "points=" + points + " init=" + write("start", start, new double[0], false)
                + " weight=1 labels=true max-iter=" + maxIterations + " tol=" + tolerance + " standardize="
                + standardize
                + " distance=" + (cosine ? "cosine" : "euclidean") + layout + " reducers=" + random.nextInt(1, 4)
                + List.of("", " step-iterations=1", " step-iterations=3", " task-memory=4k", " step-seconds=0")
                        .get(seed % 5);

        Path out = folder.resolve("out");
        JsonNode report = new Jars(out, "job=kmeans", "options=" + options).finish();

        PlainLloyd plain = new PlainLloyd(rows, weights, start, standardize, !sparse, cosine);
        plain.run(maxIterations, tolerance);
        assertThat(report.path("iterations").asInt()).as(options).isEqualTo(plain.iterations);
        assertThat(report.path("converged").asBoolean()).isEqualTo(plain.converged);
        assertThat(report.path("history")).hasSize(plain.iterations);
        List<String> centroids = Files.readAllLines(out.resolve("centroids.csv"));
        assertThat(centroids).hasSize(start.length);
        for (int c = 0; c < start.length; c++) {
            String[] written = centroids.get(c).split(",", -1);
            assertThat(written).hasSize(rows[0].length);
            for (int j = 0; j < written.length; j++) {
                assertThat(Double.parseDouble(written[j])).isCloseTo(plain.centroid(c, j), within(1e-8));
            }
        }
        assertFits(report, Jars.lines(out.resolve("labels")), plain);

        Path again = folder.resolve("again");
        JsonNode assigned =
                new Jars(again, "job=assign", "points=" + points, "model=" + out, "options=weight=1" + layout).finish();
        assertFits(assigned, Jars.lines(again), plain);
    }

    private static void assertFits(JsonNode report, List<String> labels, PlainLloyd plain) {
        assertThat(report.path("sse").asDouble()).isCloseTo(plain.sse(), within(1e-9 * (1 + plain.sse())));
        assertThat(report.path("sizes"))
                .map(JsonNode::asLong)
                .isEqualTo(Arrays.stream(plain.sizes).boxed().toList());
        assertThat(labels).hasSize(plain.labels.length);
        for (int row = 0; row < labels.size(); row++) {
            String prefix = row + "," + plain.labels[row] + ",";
            assertThat(labels.get(row)).startsWith(prefix);
            assertThat(Double.parseDouble(labels.get(row).substring(prefix.length())))
                    .isCloseTo(plain.distances[row], within(1e-7));
        }
    }

    /** Sparse rows keep their first two columns, so that no two have one direction, and the first has them all. */
    private static double[][] rows(Random random, int leastWidth, boolean sparse, double offset) {
        double[][] rows = new double[random.nextInt(10, 300)][random.nextInt(leastWidth, 14)];
        for (double[] row : rows) {
            int cluster = random.nextInt(4);
            Arrays.setAll(row, j -> {
                boolean absent = sparse && j > 1 && row != rows[0] && random.nextInt(3) > 0;
                return absent ? 0 : offset + (j + 1) * (random.nextGaussian() + (cluster + j) % 3);
            });
        }
        return rows;
    }

    private Path write(String name, double[][] rows, double[] weights, boolean sparse) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            StringJoiner line = new StringJoiner(sparse ? " " : ",");
            if (weights.length > 0) {
                line.add(Double.toString(weights[row]));
            }
            for (int j = 0; j < rows[row].length; j++) {
                if (!sparse || rows[row][j] != 0) {
                    line.add((sparse ? (j + 1) + ":" : "") + rows[row][j]);
                }
            }
            lines.add(line.toString());
        }
        return Files.write(folder.resolve(name), lines);
    }
}
