package howdah.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Json;
import howdah.math.Refusal;
import howdah.multiply.Multiply;
import howdah.sum.Sum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MultiplyTest {
    private static final String A = "0,0,1 0,1,2 0,2,3 1,0,4 1,1,5 2,0,7 2,1,8 2,2,9 3,0,10 3,1,11 3,2,12";
    private static final String B = "0,0,10 0,1,15 1,1,2 2,0,11 2,1,9";
    private static final String BANNER = "%%MatrixMarket matrix coordinate real general";

    @TempDir
    Path folder;

    private int files;

    @ParameterizedTest
    @CsvSource({"auto, '[1,1,1]', false", "inner, '[4,2,1]', false", "block, '[2,1,2]', true", "outer, '[1,1,3]', true"
    })
    void theWorkedExample(String method, String cut, boolean sumPass) throws IOException {
        Jars jars = jars(triples(A), triples(B), "method=" + method, "block-size=2");
        JsonNode report = jars.finish();
        assertThat(Jars.lines(jars.output))
                .containsExactlyInAnyOrder("0,0,43 0,1,46 1,0,40 1,1,70 2,0,169 2,1,202 3,0,232 3,1,280".split(" "));
        assertThat(report.path("shape")).hasToString("[4,2]");
        assertThat(report.path("method").asText()).isEqualTo(method);
        assertThat(report.path("multiplications").asInt()).isEqualTo(18);
        assertThat(report.at("/plan/cut")).hasToString(cut);
        assertThat(report.path("passes").findValuesAsText("name").contains("sum"))
                .isEqualTo(sumPass);
        assertThat(report.path("shuffleBytes").asLong() == 0).isEqualTo(method.equals("auto"));
    }

    @Test
    void theLargestIndicesAndEveryDigitSurvive() throws IOException {
        Jars jars =
                jars(triples("2147483646,2147483646,0.1 0,0,1"), triples("2147483646,2147483646,3 2147483646,0,3e13"));
        assertThat(jars.finish().path("shape")).hasToString("[2147483647,2147483647]");
        assertThat(Jars.lines(jars.output))
                .containsExactly("2147483646,0,3000000000000", "2147483646,2147483646,0.30000000000000004");
    }

    @ParameterizedTest
    @ValueSource(strings = {"64m", "8m"})
    void aDenseProductIsTheSameInOnePanelAndInSeveral(String memory) throws IOException {
        int side = 500;
        // A(i,k) = i + 1, so that (A A')(i,j) = side (i + 1) (j + 1).
        Path a = lines(side * side, at -> at / side + "," + at % side + "," + (at / side + 1));
        Jars jars = jars(a, a, "transpose-b=true", "task-memory=" + memory);
        assertThat(jars.finish().at("/plan/dense").asBoolean()).isTrue();
        assertThat(Set.copyOf(Jars.lines(jars.output)))
                .isEqualTo(IntStream.range(0, side * side)
                        .mapToObj(at -> at / side + "," + at % side + "," + side * (at / side + 1) * (at % side + 1))
                        .collect(Collectors.toSet()));
    }

    @Test
    void aFileGivenTwiceIsParsedOnce() throws IOException {
        Path baskets = triples("0,0,1 0,1,1 1,1,1 1,2,1 oops,1,1 2,1,1 2,2,1");
        Jars jars = jars(baskets, baskets, "transpose-a=true", "top=2", "skip-bad-rows=true");
        JsonNode report = jars.finish();
        assertThat(Jars.lines(jars.output)).containsExactly("0,0,1", "0,1,1", "1,1,3", "1,2,2", "2,1,2", "2,2,2");
        assertThat(report.at("/passes/0/tasks").asInt()).isOne();
        assertThat(report.path("skippedRows").asInt()).isOne();
    }

    @Test
    void matrixMarketOutputCountsFromOneAndKeepsTheDeclaredShape() throws IOException {
        Path a = write(List.of(BANNER, "5 2 2", "1 1 2", "3 2 0.5"));
        Path out = folder.resolve("c.mtx");
        new Jars(out, "job=multiply", "a=" + a, "b=" + a, "transpose-b=true").finish();
        assertThat(Files.readAllLines(out)).containsExactly(BANNER, "5 5 2", "1 1 4", "3 3 0.25");
    }

    @Test
    void declaredShapesMustAgree() throws IOException {
        Path declared = write(List.of(BANNER, "2 7 1", "1 1 1"));
        assertRefused(jars(declared, declared), "A is 2 x 7 and B is 2 x 7", "--transpose-a");
        assertRefused(jars(declared, triples("7,0,1")), "B is at least 8 x 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "outer"})
    void overflowIsRefusedInAProductAndInASum(String method) throws IOException {
        assertRefused(
                jars(triples("4,0,1e200"), triples("0,5,1e200"), "method=" + method), "row 4, column 5", "overflow");
        assertRefused(
                jars(
                        triples("0,0,1e154 0,1,1e154"),
                        triples("0,0,1e154 1,0,1e154"),
                        "method=" + method,
                        "reducers=2",
                        "top=1"),
                "overflow");
    }

    @Test
    void explainCountsExactlyAndEstimatesTheOutput() throws IOException {
        // A band whose cells each come three times, far apart, and cancel on the diagonal.
        Path band = lines(3 * 1500, at -> {
            int row = at % 1500 / 5;
            int offset = at % 5;
            return row + "," + (row + offset) % 300 + "," + (offset == 0 ? at / 1500 - 1 : 1);
        });
        Jars explained = jars(band, band, "explain=true", "task-memory=64k");
        explained.load();
        JsonNode forecast =
                Json.MAPPER.readTree(explained.directory.resolve("_report.json").toFile());
        assertThat(explained.has("explained")).isTrue();
        assertThat(forecast.path("multiplications").asInt()).isEqualTo(300 * 4 * 4);
        assertThat(forecast.at("/plan/estimatedEntries").asInt()).isCloseTo(300 * 7, withinPercentage(40));
    }

    @Test
    void aProductBeyondAnyDiskIsRefusedBeforeTheWorkUnlessItIsCutDown() throws IOException {
        Path column = lines(3_000_000, row -> row + ",0,7");
        assertThatThrownBy(jars(column, column, "transpose-b=true")::load)
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("9000000000000 entries", "TiB", "--top");
        for (String cutDown : List.of("top=3", "min-abs=50")) {
            Jars jars = jars(column, column, "transpose-b=true", cutDown);
            jars.load();
            assertThat(jars.has("plan.json")).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "block"})
    void jarsThatRunTwiceGiveTheSameBytesAsOnce(String method) throws IOException {
        Random random = new Random(1);
        Path a = lines(4000, at -> random.nextInt(60) + "," + random.nextInt(60) + "," + random.nextGaussian());
        String[] settings = {"method=" + method, "task-memory=64k", "split-size=16k", "reducers=3"};
        Jars once = jars(a, a, settings);
        JsonNode expected = once.finish();

        Jars twice = jars(a, a, settings);
        twice.load();
        Files.delete(twice.directory.resolve("plan.json"));
        twice.load();
        twice.run(new Multiply());
        if (twice.has("needs-sum")) {
            twice.run(new Sum());
        }
        JsonNode report = twice.finish();

        assertThat(Jars.lines(twice.output)).isEqualTo(Jars.lines(once.output));
        assertThat(report.path("shuffleBytes")).isEqualTo(expected.path("shuffleBytes"));
        assertThat(report.path("passes").findValuesAsText("jobs")).containsOnly("1");
    }

    @Test
    void aDamagedBlockIsNamed() throws IOException {
        Jars jars = jars(triples(A), triples(B));
        jars.load();
        Path block = jars.directory.resolve("blocks/a-00000");
        byte[] bytes = Files.readAllBytes(block);
        bytes[bytes.length / 2] ^= 1;
        Files.write(block, bytes);
        assertThatThrownBy(() -> jars.run(new Multiply())).hasMessageContainingAll("a-00000", "damaged");
    }

    private static void assertRefused(Jars jars, String... words) {
        assertThatThrownBy(jars::finish).isInstanceOf(Refusal.class).hasMessageContainingAll(words);
        assertThat(jars.output).doesNotExist();
    }

    private Jars jars(Path a, Path b, String... settings) {
        List<String> all = new ArrayList<>(List.of("job=multiply", "a=" + a, "b=" + b));
        all.addAll(List.of(settings));
        return new Jars(folder.resolve("out" + files++), all.toArray(String[]::new));
    }

    private Path triples(String blankSeparated) throws IOException {
        return write(List.of(blankSeparated.split(" ")));
    }

    private Path lines(int count, IntFunction<String> line) throws IOException {
        return write(IntStream.range(0, count).mapToObj(line)::iterator);
    }

    private Path write(Iterable<String> lines) throws IOException {
        return Files.write(folder.resolve("matrix" + files++), lines);
    }
}
