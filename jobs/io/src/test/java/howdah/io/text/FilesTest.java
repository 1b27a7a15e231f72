package howdah.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.math.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Paths, parts, compression, and what shows only in a long file. */
class FilesTest {
    @TempDir
    Path folder;

    @Test
    void readsPartsInNaturalOrderEachWithItsOwnHead() throws IOException {
        write("in/part-10", "Day 10 of the survey\nx,y\n5,6\n");
        write("in/part-2", "3,4");
        write("in/part-1", "x,y\n1,2\n");
        write("in/part-0", "x,y\n");
        write("in/part-3", "");
        write("in/z=1/part-0", "X,Y\n7,8\n");
        write("in/_SUCCESS", "done");
        write("in/.part-1.crc", "crc");
        assertThat(Texts.points(folder.resolve("in")).joined()).isEqualTo("1 2 / 3 4 / 5 6 / 7 8");
        write("in/part-4", "y,x\n1,2\n");
        refused("in", "part-4, line 1", "differs");
    }

    @Test
    void takesNoNameThatExistsForAGlob() throws IOException {
        write("a [1], b/12:30 {x}*.csv", "1\n");
        write("a [1], b/12:30 x.csv", "2\n");
        write("a [1], b/other.txt", "3\n");
        assertThat(Texts.points(folder.resolve("a [1], b/12:30 {x}*.csv")).joined())
                .isEqualTo("1");
        assertThat(Texts.points(folder.resolve("a [1], b/*.csv")).joined()).isEqualTo("2 / 1");
        assertThat(Texts.points(folder.resolve("a*/other.txt")).joined()).isEqualTo("3");
    }

    @Test
    void refusesPathsWithoutData() throws IOException {
        write("empty/_SUCCESS", "");
        write("nested/old/a.csv", "1\n");
        refused("absent.csv", "absent.csv does not exist");
        refused("*.csv", "matches no file");
        refused("[.csv", "does not exist");
        refused("empty", "empty is empty");
        refused("nested", "holds the folder 'old'");
    }

    @Test
    void readsEarlierResults() throws IOException {
        write("model/_report.json", "{}");
        write("model/centroids.csv", "1,2\n");
        write("model/labels/part-0.csv", "0,0,0\n");
        assertThat(Texts.points(folder.resolve("model")).joined()).isEqualTo("1 2");
        write("zero/part-0.csv", "");
        assertThatThrownBy(() -> Texts.matrix(folder.resolve("zero"))).hasMessageContaining("is empty");
        write("zero/_report.json", "{}");
        assertThat(Texts.matrix(folder.resolve("zero")).rows()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"gz,gz", "bz2,bzip2"})
    void readsCompressedFilesWholeOrNotAtAll(String suffix, String codec) throws Exception {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (String member : List.of("x,y\n" + "1,2\n".repeat(20_000), "3,4\n5,oops\n")) {
            try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(codec, packed)) {
                out.write(member.getBytes(UTF_8));
            }
        }
        Path file = Files.write(folder.resolve("in." + suffix), packed.toByteArray());
        Texts.Read read = Texts.points(file, "skip-bad-rows=true", "split-size=10");
        assertThat(read.rows()).hasSize(20_001).endsWith("3 4");
        assertThat(read.tally().skippedExamples()).singleElement().asString().contains("line 20003");
        Files.write(file, Arrays.copyOf(packed.toByteArray(), packed.size() - 5));
        assertThatThrownBy(() -> Texts.points(file, "skip-bad-rows=true")).hasMessageContaining("cut off");
    }

    @Test
    void namesTheLineDeepInsideALaterSplit() throws IOException {
        Path file = write("in.csv", "x,y\r\n\r\n" + "1.25,2.5\r\n".repeat(300_000) + "3,4o\r\n5,6\r\n");
        assertThat(Texts.inspect(file).splitCount()).isEqualTo(2);
        refused("in.csv", "in.csv, line 300003", "'4o'");
    }

    @Test
    void keepsAFewExamplesOfManySkippedRows() throws IOException {
        Path file = write("in.csv", "1,2\n3,?\n".repeat(100));
        Tally tally = Texts.points(file, "skip-bad-rows=true", "split-size=20").tally();
        assertThat(tally.rows()).isEqualTo(100);
        assertThat(tally.skippedRows()).isEqualTo(100);
        assertThat(tally.skippedExamples()).hasSize(5).last().asString().contains("line 10");
    }

    @Test
    void followsWhatTheHeadDidNotShow() throws IOException {
        assertThat(Texts.points(write("a.csv", "1;2\n".repeat(500) + "1,5;2\n")).rows())
                .endsWith("1.5 2");
        assertThat(Texts.points(write("d.txt", "1 1:1\n".repeat(50_000) + "1 0:2\n"))
                        .rows())
                .startsWith("1:1")
                .endsWith("0:2");
        Path late = write("b.csv", "a,1\n".repeat(500) + "\"b\n" + "c,2\n".repeat(5) + "\",3\n");
        assertThat(Texts.points(late).rows()).hasSize(501).endsWith("3");
        assertThatThrownBy(() -> Texts.points(late, "split-size=2010")).hasMessageContaining("line 501");
        write("c.csv", "x,y\n" + "1,\n".repeat(500) + "1,2\n");
        refused("c.csv", "line 502", "column 'y'");
    }

    @Test
    void namesWhatItLeavesOut() throws IOException {
        Path file = write("in.csv", "My survey\n,x,kind\n0,1,a\n1,2,b\n");
        assertThat(Texts.inspect(file).columns().names()).containsExactly("x");
        assertThat(String.join(" ", Texts.inspect(file).notes())).contains("'My survey'", "row index", "'kind'");
    }

    @Test
    void readsWideRowsAndRefusesPastTheLimits() throws IOException {
        assertThat(Texts.points(write("wide.csv", ("1,".repeat(99_999) + "2\n").repeat(2)))
                        .rows())
                .hasSize(2)
                .allMatch(row -> row.length() == 199_999);
        write("wider.csv", "1,".repeat(Fields.MOST) + "1\n");
        refused("wider.csv", "line 1", "1,000,000 columns");
        write("long.csv", "1\n" + "7".repeat(Lines.LONGEST + 1));
        refused("long.csv", "line 2", "32 MB");
    }

    @Test
    void findsAModelsColumnsInAnotherFile() throws IOException {
        Columns model = Texts.inspect(write("old.csv", "name,x,y,z\na,1,2,3\n"), "columns=z,x")
                .columns();
        assertThat(withModel(model, "Z,other,x\n3,9,1\n")).isEqualTo("3 1");
        assertThat(withModel(model, "a,1,2,3\n")).isEqualTo("3 1");
        assertThat(withModel(model, "3,1\n")).isEqualTo("3 1");
        assertThatThrownBy(() -> withModel(model, "x,y\n1,2\n")).hasMessageContaining("the model's 'z'");
        assertThatThrownBy(() -> withModel(model, "1,2,3\n")).hasMessageContaining("the model has 2");
        assertThatThrownBy(() -> withModel(model, "0 1:2\n")).hasMessageContaining("libsvm");
    }

    @Test
    void readsCentroidsInEitherLayout() throws IOException {
        PointText points = Texts.inspect(write("p.csv", "id,x,y\n7,1,2\n"), "id=id");
        for (String text : List.of("1,2", "a;b\n1;2", "y,x\n2,1", "9,1,2", "id,x,y\n9,1,2", "c0 1 2", "0 1:1 2:2")) {
            assertThat(points.centroids(Texts.CONF, write("c.csv", text).toString(), 2))
                    .as(text)
                    .isDeepEqualTo(new double[][] {{1, 2}});
        }
        assertThatThrownBy(() ->
                        points.centroids(Texts.CONF, write("c.csv", "1,2,3,4").toString(), 2))
                .hasMessageContainingAll("c.csv have 4 coordinates", "the points have 2");
    }

    private String withModel(Columns model, String text) throws IOException {
        String path = write("new.csv", text).toString();
        return Texts.points(PointText.inspect(Texts.CONF, Texts.settings(), path, model))
                .joined();
    }

    private void refused(String name, String... words) {
        assertThatThrownBy(() -> Texts.points(folder.resolve(name)))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(words);
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
