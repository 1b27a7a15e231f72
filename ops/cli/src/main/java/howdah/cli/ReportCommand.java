package howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import howdah.dashboard.HtmlReport;
import howdah.math.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Draw a finished result as one HTML file that needs no network.",
        footer = {
            "",
            "Examples:",
            "  howdah report out",
            "  howdah report hdfs:///user/me/segments/2027-01-02 -o segments.html"
        })
final class ReportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "OUT", description = "The output of multiply, kmeans or assign.")
    String result;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where the page goes. Default: OUT.html, or in this directory if OUT is on a cluster.")
    @Nullable
    Path page;

    @Override
    public Integer call() throws IOException {
        var output = new org.apache.hadoop.fs.Path(new LocalSite().resolve(result));
        String html = HtmlReport.of(output, Installation.hadoop());
        boolean local = "file".equals(output.toUri().getScheme());
        Path file = page != null ? page : Path.of((local ? output.toUri().getPath() : output.getName()) + ".html");
        if (Files.exists(file) && !isReport(file)) {
            throw new Refusal(file + " exists and is not a Howdah report. Name another file with -o.");
        }
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.writeString(file, html);
        System.out.println(file);
        return 0;
    }

    private static boolean isReport(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        byte[] start = HtmlReport.START.getBytes(UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(start.length), start);
        }
    }
}
