package howdah.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every method against the triple loop, over random shapes, orders, split sizes, reducer counts and memory budgets. The
 * values are small whole numbers, so every order of addition gives the same sums, and many of them cancel.
 */
class MultiplyPropertiesTest {
    private static final int SEEDS = Integer.getInteger("multiply.seeds", 8);

    @TempDir
    Path folder;

    static Stream<Arguments> cases() {
        List<String> methods = List.of("auto", "auto", "inner", "block", "outer");
        return IntStream.range(0, SEEDS * methods.size())
                .mapToObj(seed -> Arguments.of(methods.get(seed % methods.size()), seed));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void agreesWithTheTripleLoop(String method, int seed) throws IOException {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int spread = pick(random, 1, 1, 3, 50_000_000);
        int inner = random.nextInt(1, 41);
        long[][] a = new long[random.nextInt(1, 41)][inner];
        long[][] b = new long[inner][random.nextInt(1, 41)];
        boolean transposeA = random.nextBoolean();
        boolean transposeB = random.nextBoolean();
        int top = pick(random, 1000, 1000, 1, 3);
        int minAbs = pick(random, 0, 0, 4);
        List<String> settings = new ArrayList<>(List.of(
                "job=multiply",
                "a=" + fill(a, "a.csv", transposeA, spread, random),
                "b=" + fill(b, "b.csv", transposeB, spread, random),
                "method=" + method,
                "transpose-a=" + transposeA,
                "transpose-b=" + transposeB,
                "min-abs=" + minAbs,
                "task-memory=" + pick(random, "3k", "8k", "20k", "64m"),
                "split-size=" + pick(random, "2k", "5k", "1m"),
                "reducers=" + random.nextInt(1, 5)));
        if (top < 1000) {
            settings.add("top=" + top);
        }
        if (method.equals("block") && random.nextBoolean()) {
            settings.add("block-size=" + spread * random.nextInt(1, 20));
        }

        check(settings, product(a, b, spread, top, minAbs), multiplications(a, b));
    }

    /** A few panels are too few to be worth a shuffle, which the small budgets above always get. */
    @ParameterizedTest
    @CsvSource({"200, 200, 1000, 1", "200, 200, 2, 1", "20000, 1, 1000, 2"})
    void agreesWhenPanelsAreBroadcastInTurn(int inner, int columns, int top, int cutAxis) throws IOException {
        Random random = new Random(inner);
        long[][] a = new long[6][inner];
        long[][] b = new long[inner][columns];
        List<String> settings = List.of(
                "job=multiply",
                "a=" + Files.write(folder.resolve("a.csv"), entries(a, 0.2, false, 1, random)),
                "b=" + Files.write(folder.resolve("b.csv"), entries(b, 0.9, false, 1, random)),
                "top=" + top,
                "task-memory=400k");
        JsonNode plan = check(settings, product(a, b, 1, top, 0), multiplications(a, b));
        assertThat(plan.path("broadcast").asBoolean()).isTrue();
        assertThat(plan.path("cut").path(cutAxis).asInt()).isGreaterThan(1);
    }

    /** Returns the plan. */
    private JsonNode check(List<String> settings, List<String> expected, long multiplications) throws IOException {
        Path out = folder.resolve("out");
        JsonNode report = new Jars(out, settings.toArray(String[]::new)).finish();
        assertThat(Jars.lines(out).stream().sorted())
                .as("%s %s", settings, report.path("plan"))
                .containsExactlyElementsOf(expected.stream().sorted().toList());
        assertThat(report.path("entries").asInt()).isEqualTo(expected.size());
        assertThat(report.path("multiplications").asLong()).isEqualTo(multiplications);
        return report.path("plan");
    }

    private Path fill(long[][] matrix, String name, boolean transposed, int spread, Random random) throws IOException {
        List<String> lines = entries(matrix, pick(random, 0.05, 0.3, 0.9), transposed, spread, random);
        if (random.nextBoolean()) {
            Collections.shuffle(lines, random);
        }
        return Files.write(folder.resolve(name), lines);
    }

    /** Draws entries, with repeats, zeros and perhaps a full row and column, and adds them to the matrix. */
    private static List<String> entries(
            long[][] matrix, double density, boolean transposed, int spread, Random random) {
        boolean hubs = random.nextBoolean();
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < matrix[0].length; column++) {
                boolean present = row + column == 0 || (hubs && row * column == 0) || random.nextDouble() < density;
                for (; present; present = random.nextInt(8) == 0) {
                    int value = random.nextInt(-3, 4);
                    matrix[row][column] += value;
                    lines.add((transposed ? column : row) * spread + "," + (transposed ? row : column) * spread + ","
                            + value);
                }
            }
        }
        return lines;
    }

    private static List<String> product(long[][] a, long[][] b, int spread, int top, int minAbs) {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < a.length; row++) {
            long[] sums = new long[b[0].length];
            for (int column = 0; column < sums.length; column++) {
                for (int inner = 0; inner < b.length; inner++) {
                    sums[column] += a[row][inner] * b[inner][column];
                }
            }
            String prefix = row * spread + ",";
            IntStream.range(0, sums.length)
                    .boxed()
                    .filter(column -> Math.abs(sums[column]) >= Math.max(1, minAbs))
                    .sorted(Comparator.comparingLong(column -> -sums[column]))
                    .limit(top)
                    .forEach(column -> lines.add(prefix + column * spread + "," + sums[column]));
        }
        return lines;
    }

    private static long multiplications(long[][] a, long[][] b) {
        long count = 0;
        for (long[] row : a) {
            for (int inner = 0; inner < b.length; inner++) {
                for (long value : b[inner]) {
                    count += row[inner] != 0 && value != 0 ? 1 : 0;
                }
            }
        }
        return count;
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
