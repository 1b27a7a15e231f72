package howdah.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.math.Refusal;
import howdah.multiply.Multiply;
import howdah.publish.Publish;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A result is whole or absent, and nothing that Howdah did not write is ever deleted. */
class OutputTest {
    @TempDir
    Path folder;

    private Jars square(String value, String output, boolean overwrite) throws IOException {
        Path input = Files.createDirectories(folder.resolve("in")).resolve(value + ".csv");
        if (!Files.exists(input)) {
            Files.writeString(input, "0,0," + value + "\n");
        }
        return new Jars(folder.resolve(output), "job=multiply", "a=" + input, "b=" + input, "overwrite=" + overwrite);
    }

    private List<String> lines(String output) throws IOException {
        Path result = folder.resolve(output);
        return Files.isDirectory(result) ? Jars.lines(result) : Files.readAllLines(result);
    }

    @ParameterizedTest
    @ValueSource(strings = {"out", "c.csv"})
    void aResultIsReplacedOnlyWhenAsked(String output) throws IOException {
        square("2", output, false).finish();
        assertThatThrownBy(square("3", output, false)::finish).hasMessageContaining("--overwrite");
        assertThat(lines(output)).containsExactly("0,0,4");

        square("3", output, true).finish();
        assertThat(lines(output)).containsExactly("0,0,9");
        assertThat(folder.resolve(output + ".howdah-work")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"out", "c.csv"})
    void theOldResultSurvivesACrashBetweenTheTwoRenames(String output) throws IOException {
        square("2", output, false).finish();
        Jars crashing = FaultyFiles.inject(square("3", output, true), path -> {
            if (path.endsWith(folder.resolve(output).toString())) {
                throw new IOException("crash");
            }
        });
        assertThatThrownBy(crashing::finish).hasMessage("crash");

        assertThatThrownBy(square("x", output, true)::finish).isInstanceOf(Refusal.class);
        assertThat(lines(output)).containsExactly("0,0,4");
        square("3", output, true).finish();
        assertThat(lines(output)).containsExactly("0,0,9");
    }

    @Test
    void filesOfOthersAreNeverReplaced() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.csv"), "keep");
        assertThatThrownBy(square("2", "mine.csv", true)::finish).hasMessageContaining("not a Howdah result");
        square("2", "out", false).finish();
        Path added = Files.writeString(folder.resolve("out/notes.txt"), "keep");
        assertThatThrownBy(square("3", "out", true)::finish).hasMessageContaining("notes.txt");

        assertThat(List.of(mine, added)).allSatisfy(file -> assertThat(file).hasContent("keep"));
    }

    @Test
    void anOutputThatIsHoldsOrLiesInsideAnInputIsRefused() throws IOException {
        square("2", "out", false).finish();
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("out"));
        for (Path output : List.of(folder.resolve("out"), folder, folder.resolve("out/inner"))) {
            Jars jars = new Jars(output, "job=multiply", "a=" + link, "b=" + link, "overwrite=true");
            assertThatThrownBy(jars::finish).isInstanceOf(Refusal.class).hasMessageContaining("the input");
        }
        assertThat(lines("out")).containsExactly("0,0,4");
    }

    @Test
    void aRunThatWasTakenOverCannotPublish() throws IOException {
        Jars first = square("2", "out", false);
        first.load();
        first.run(new Multiply());
        Jars second = square("3", "out", false);
        second.load();

        assertThatThrownBy(() -> first.run(new Publish())).hasMessageContaining("took them over");
        second.finish();
        assertThat(lines("out")).containsExactly("0,0,9");
    }

    @Test
    void publishMayRunTwice() throws IOException {
        Jars jars = square("2", "c.mtx", false);
        jars.finish();
        jars.run(new Publish());

        assertThat(lines("c.mtx")).containsExactly("%%MatrixMarket matrix coordinate real general", "1 1 1", "1 1 4");
    }
}
