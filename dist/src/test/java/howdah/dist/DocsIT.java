package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the {@code sh} blocks of a page as one script, and expects the lines of its {@code text} blocks in the output. */
class DocsIT {
    /** The script ends at its first failure or when its time is up, and takes a server that it started with it. */
    private static final String PROLOGUE = "set -e; trap 'kill $(jobs -p) 2> /dev/null || true; wait' EXIT\n";

    @TempDir
    Path folder;

    @Test
    void readme() throws Exception {
        follow("README.md", "./howdah");
        assertThat(Files.readAllLines(folder.resolve("out/centroids.csv"))).hasSize(3);
        assertThat(Files.readAllLines(folder.resolve("product.csv"))).hasSize(8).contains("3,1,280");
    }

    @Test
    void boughtTogether() throws Exception {
        follow("docs/bought-together.md", "");
        assertThat(Files.readAllLines(folder.resolve("together.csv"))).hasSize(12 * 3);
    }

    @Test
    void dailySegments() throws Exception {
        follow("docs/segments.md", "");
        assertThat(Files.readAllLines(folder.resolve("first/centroids.csv"))).hasSize(4);
        assertThat(report("third").get("sizes")).isEqualTo(report("first").get("sizes"));
        assertThat(report("daily/2025-03-03").get("drift")).hasSize(4);
        List<String> first = Files.readAllLines(folder.resolve("daily/2025-03-01/centroids.csv"));
        List<String> last = Files.readAllLines(folder.resolve("daily/2025-03-03/centroids.csv"));
        for (int segment = 0; segment < 4; segment++) {
            double spend = spend(first.get(segment));
            assertThat(spend(last.get(segment))).isCloseTo(spend > 100 ? spend + 12 : spend, within(2.0));
        }
    }

    private void follow(String page, String start) throws Exception {
        String markdown = Files.readString(Howdah.ROOT.resolve(page));
        List<String> commands = blocks(markdown, "sh").stream()
                .filter(block -> block.startsWith(start))
                .toList();
        Howdah howdah = Howdah.in(folder);
        Files.createSymbolicLink(folder.resolve("howdah"), howdah.launcher());
        Files.createSymbolicLink(folder.resolve("examples"), Howdah.ROOT.resolve("examples"));
        String output = new Howdah(Path.of("timeout"), folder, howdah.environment())
                .run("150", "bash", "-c", PROLOGUE + String.join("", commands))
                .succeeded()
                .out();
        Files.delete(folder.resolve("howdah"));
        Files.delete(folder.resolve("examples"));
        for (String shown : blocks(markdown, "text")) {
            assertThat(output.lines()).containsSubsequence(shown.lines().toList());
        }
    }

    private static List<String> blocks(String markdown, String language) {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$")
                .matcher(markdown)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private JsonNode report(String result) throws IOException {
        return Json.MAPPER.readTree(folder.resolve(result + "/_report.json").toFile());
    }

    private static double spend(String centroid) {
        return Double.parseDouble(centroid.split(",", -1)[1]);
    }
}
