package howdah.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.math.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the tables of small files in points.txt and matrices.txt, each file whole and in splits of three bytes. */
class FormatsTest {
    @TempDir
    Path folder;

    interface Format {
        Texts.Read read(Path file, String... settings) throws IOException;
    }

    static List<String> points() throws IOException {
        return cases("points.txt");
    }

    static List<String> matrices() throws IOException {
        return cases("matrices.txt");
    }

    static String unescape(String text) {
        return text.replace("\\n", "\n")
                .replace("\\r", "\r")
                .replace("\\t", "\t")
                .replace("\\uFEFF", "\uFEFF")
                .replace("\\u0000", "\0");
    }

    @ParameterizedTest
    @MethodSource("points")
    void readsPoints(String line) throws IOException {
        check(line, Texts::points);
    }

    @ParameterizedTest
    @MethodSource("matrices")
    void readsMatrices(String line) throws IOException {
        check(line, Texts::matrix);
    }

    private void check(String line, Format format) throws IOException {
        String[] parts = line.split(" =>", -1);
        Path file = Files.writeString(folder.resolve("in.csv"), unescape(parts[0]));
        String expected = unescape(parts[2].strip());
        for (String splitSize : List.of("", "3")) {
            String[] settings = ("split-size=" + splitSize + parts[1]).split(" ");
            if (expected.startsWith("! ")) {
                assertThatThrownBy(() -> format.read(file, settings), line)
                        .as(line)
                        .isInstanceOf(Refusal.class)
                        .hasMessageContainingAll(expected.substring(2).split(" & "));
            } else {
                assertThat(format.read(file, settings).joined().strip())
                        .as(line)
                        .isEqualTo(expected);
            }
        }
    }

    private static List<String> cases(String name) throws IOException {
        try (InputStream in = FormatsTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                    .toList();
        }
    }
}
