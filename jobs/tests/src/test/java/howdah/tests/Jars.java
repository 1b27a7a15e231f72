package howdah.tests;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.assign.Assign;
import howdah.check.ConvergenceCheck;
import howdah.io.run.Action;
import howdah.io.run.Json;
import howdah.io.run.LocalFiles;
import howdah.io.settings.Parameters;
import howdah.load.Load;
import howdah.multiply.Multiply;
import howdah.publish.Publish;
import howdah.seed.Seed;
import howdah.step.Step;
import howdah.sum.Sum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Tool;

/** One run of the jars on Hadoop's local runner, called one by one as with {@code hadoop jar}. */
final class Jars {
    private static final Configuration BASE = LocalFiles.use(new Configuration());
    private static final AtomicInteger IDS = new AtomicInteger();

    final Configuration conf = new Configuration(BASE);
    final Path output;
    final Path directory;
    private final List<String> settings = new ArrayList<>();

    /** The settings are {@code key=value}, as load takes them, without the output. */
    Jars(Path output, String... settings) {
        this.output = output;
        this.directory = Path.of(output + Parameters.WORK_SUFFIX, IDS.incrementAndGet() + "-W");
        this.settings.addAll(List.of(settings));
        this.settings.add("output=" + Parameters.encode(output.toString()));
    }

    void load() throws IOException {
        List<String> args = new ArrayList<>(settings);
        args.add(0, Parameters.escape(directory.toString()));
        Action.run(new Load(), new Configuration(conf), args.toArray(String[]::new));
    }

    void run(Tool jar) throws IOException {
        Action.run(jar, new Configuration(conf), Parameters.escape(directory.toString()));
    }

    boolean has(String marker) {
        return Files.exists(directory.resolve(marker));
    }

    /** Runs every jar of the job in its workflow's order, and returns the published report. */
    JsonNode finish() throws IOException {
        load();
        if (settings.contains("job=multiply")) {
            run(new Multiply());
            if (has("needs-sum")) {
                run(new Sum());
            }
        } else if (settings.contains("job=kmeans")) {
            run(new Seed());
            do {
                run(new Step());
                run(new ConvergenceCheck());
            } while (!has("loop-done"));
        }
        if (settings.contains("job=assign") || has("needs-assign")) {
            run(new Assign());
        }
        run(new Publish());
        Path beside = output.resolveSibling("." + output.getFileName() + ".report.json");
        return Json.MAPPER.readTree((Files.isDirectory(output) ? output.resolve("_report.json") : beside).toFile());
    }

    /** The lines of a directory's part files, in order. */
    static List<String> lines(Path directory) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().startsWith("part-")) {
                    lines.addAll(Files.readAllLines(file));
                }
            }
        }
        return lines;
    }
}
