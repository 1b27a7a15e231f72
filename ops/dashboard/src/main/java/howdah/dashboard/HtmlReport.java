package howdah.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import howdah.io.run.Json;
import howdah.io.run.Output;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A finished result as one HTML page that needs no other file and no network. */
public final class HtmlReport {
    /** How every report starts, so that one can be told from a file that Howdah did not write. */
    public static final String START = "<!doctype html>\n<!-- A Howdah report -->\n";

    /** Each comes after those that it imports. */
    private static final List<String> MODULES = List.of("dom.js", "format.js", "charts.js", "sections.js", "report.js");

    private static final String PAGE = START + """
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; style-src %s; script-src %s %s">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Howdah report</title>
            <style>%s</style>
            <main><noscript>This report needs JavaScript to draw its charts.</noscript></main>
            <script type="application/json" id="data">%s</script>
            <script>%s</script>
            <script type="module">%s</script>
            </html>
            """;

    private record Data(
            String output,
            ObjectNode report,
            @Nullable Scatter scatter,
            @Nullable Profile profile) {}

    private HtmlReport() {}

    public static String of(Path output, Configuration conf) throws IOException {
        // In a script element only "<" can start markup, and JSON has it only inside strings.
        String data = Json.MAPPER.writeValueAsString(data(output, conf)).replace("<", "\\u003c");
        String style = inline("style.css") + inline("charts.css");
        String d3 = inline(Assets.D3);
        StringBuilder joined = new StringBuilder();
        for (String module : MODULES) {
            joined.append(inline(module).replaceAll("(?ms)^import .*?;$", ""));
        }
        String script = joined.toString();
        return PAGE.formatted(hash(style), hash(d3), hash(script), style, data, d3, script);
    }

    private static Data data(Path output, Configuration conf) throws IOException {
        FileSystem fs = output.getFileSystem(conf);
        Path file = Output.report(fs, output);
        if (!fs.exists(file)) {
            throw new Refusal(output + " is not a finished Howdah result: it has no " + file.getName()
                    + ". Name what you gave to -o.");
        }
        ObjectNode report = Json.read(fs, file, ObjectNode.class);
        if (!report.path("job").asText().equals("kmeans")) {
            return new Data(output.toString(), report, null, null);
        }
        Clusters clusters = Clusters.read(fs, output, report);
        Data data = new Data(output.toString(), report, Scatter.of(clusters), Profile.of(clusters));
        report.remove(Clusters.BULKY_KEYS);
        return data;
    }

    /** A browser hashes inline text after it has made every line end a line feed. */
    private static String inline(String name) throws IOException {
        return Assets.read(name).replace("\r\n", "\n");
    }

    private static String hash(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(text.getBytes(UTF_8))) + "'";
    }
}
