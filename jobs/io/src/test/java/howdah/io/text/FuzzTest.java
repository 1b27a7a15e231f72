package howdah.io.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import howdah.math.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;

class FuzzTest {
    private static final String TELLING = ",;\t |\"\n\r#%:.-+eD0019a\0";

    private final Path file = Files.createTempFile("fuzz", ".csv");
    private final List<String> seeds = new ArrayList<>(FormatsTest.points());

    FuzzTest() throws IOException {
        seeds.addAll(FormatsTest.matrices());
    }

    @AfterProperty
    void removeFile() throws IOException {
        Files.delete(file);
    }

    @Property(tries = 2000, seed = "1", shrinking = ShrinkingMode.OFF)
    void anyBytesGiveAResultOrARefusal(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String[] parts = pick(random, seeds).split(" =>", -1);
        StringBuilder text = new StringBuilder(FormatsTest.unescape(parts[0]));
        for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            switch (random.nextInt(5)) {
                case 0 -> text.delete(at, at + 1 + random.nextInt(3));
                case 1 -> text.insert(at, (char) random.nextInt(256));
                case 2 -> text.insert(at, text.substring(random.nextInt(at + 1), at));
                default -> text.insert(at, TELLING.charAt(random.nextInt(TELLING.length())));
            }
        }
        Files.write(file, text.toString().getBytes(ISO_8859_1));
        String[] settings = ("split-size=" + (1 + random.nextInt(60)) + " skip-bad-rows=" + random.nextBoolean()
                        + " header=" + pick(random, List.of("auto", "auto", "true", "false")) + parts[1])
                .split(" ");
        for (FormatsTest.Format format : List.<FormatsTest.Format>of(Texts::points, Texts::matrix, this::centroids)) {
            try {
                Texts.Read read = format.read(file, settings);
                assertThat(read.rows().size())
                        .isGreaterThanOrEqualTo((int) read.tally().rows() - 1);
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).hasSizeLessThan(500).doesNotContainPattern("\\p{Cntrl}");
            } catch (RuntimeException crash) {
                throw new AssertionError(text + " with " + List.of(settings), crash);
            }
        }
    }

    @Property(tries = 500, seed = "1", shrinking = ShrinkingMode.OFF)
    void everySpellingAndSplitGivesTheSamePoints(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String separator = pick(random, List.of(",", ", ", ";", "\t", " ", "   ", "|"));
        String lineEnd = pick(random, List.of("\n", "\r\n", "\r"));
        String quote = pick(random, List.of("", "", "\""));
        char point = separator.equals(";") && random.nextBoolean() ? ',' : '.';
        int width = 2 + random.nextInt(4);
        int textColumn = random.nextInt(2 * width);
        StringBuilder text = new StringBuilder(pick(random, List.of("", "\uFEFF", "# made today" + lineEnd)));
        List<String> expected = new ArrayList<>();
        for (int row = random.nextBoolean() ? -1 : 0, rows = 1 + random.nextInt(30); row < rows; row++) {
            StringJoiner line = new StringJoiner(separator, "", lineEnd.repeat(1 + random.nextInt(10) / 9));
            StringJoiner values = new StringJoiner(" ");
            for (int column = 0; column < width; column++) {
                double value = random.nextInt(3) == 0 ? random.nextGaussian() : random.nextInt(-9999, 9999) / 100.0;
                boolean word = row < 0 || column == textColumn;
                line.add(quote + (word ? "name" + column : Digits.text(value).replace('.', point)) + quote);
                if (!word) {
                    values.add(Digits.text(value));
                }
            }
            text.append(line);
            if (row >= 0) {
                expected.add(values.toString());
            }
        }
        Files.writeString(file, random.nextBoolean() ? text : text.toString().stripTrailing());
        assertThat(Texts.points(file, "split-size=" + (1 + random.nextInt(200))).rows())
                .as("%s", text)
                .isEqualTo(expected);
    }

    private Texts.Read centroids(Path path, String... settings) throws IOException {
        PointText points = Texts.inspect(path, settings);
        points.centroids(
                Texts.CONF, path.toString(), Math.max(1, points.columns().positions().length));
        return Texts.points(points);
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
