package howdah.publish;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import howdah.io.run.Action;
import howdah.io.run.Damaged;
import howdah.io.run.Json;
import howdah.io.run.Output;
import howdah.io.run.Run;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.util.Tool;

/** Completes the report, moves the finished result to the output in one rename, and removes the working files. */
public final class Publish extends Configured implements Tool {
    public static void main(String[] args) throws IOException {
        Action.launch(new Publish(), args);
    }

    @Override
    public int run(String[] args) throws IOException {
        Path directory = Run.directory(args);
        FileSystem fs = directory.getFileSystem(getConf());
        if (!isPublished(fs, fs.makeQualified(directory))) {
            publish(Run.open(getConf(), args), directory);
        }
        Run.discard(fs, directory);
        return 0;
    }

    /** True if an earlier attempt of this action did the rename, whatever it left of the run's directory. */
    private static boolean isPublished(FileSystem fs, Path directory) throws IOException {
        String runs = directory.getParent().toString();
        if (!runs.endsWith(Parameters.WORK_SUFFIX) || fs.exists(new Path(directory, Run.RESULT))) {
            return false;
        }
        Path output = new Path(runs.substring(0, runs.length() - Parameters.WORK_SUFFIX.length()));
        return fs.exists(output)
                && new Output(fs, output, fs.getFileStatus(output).isFile())
                        .writer()
                        .equals(directory.getName());
    }

    private static void publish(Run run, Path directory) throws IOException {
        FileSystem fs = run.fs();
        Output output = Output.of(run.conf(), run.settings());
        Path result = run.path(Run.RESULT);
        if (!fs.exists(result)) {
            throw new Damaged(result.toString());
        }
        output.restore(directory);
        output.checkFree(run.settings().flag(Setting.OVERWRITE));
        ObjectNode report = run.report().read();
        Output staged = output.isFile() ? output.in(run.path("joined")) : new Output(fs, result, false);
        if (output.isFile()) {
            join(fs, result, staged.path(), report);
        } else {
            fs.create(new Path(result, "_SUCCESS")).close();
        }
        long millis = System.currentTimeMillis()
                - Instant.parse(report.path("started").asText()).toEpochMilli();
        report.put("seconds", millis / 1000.0);
        output.files(staged.path()).forEach(report.putObject("files")::put);
        try (OutputStream out = fs.create(staged.report())) {
            out.write(Json.bytes(report));
        }
        output.replaceWith(staged, directory);
    }

    private static void join(FileSystem fs, Path parts, Path file, JsonNode report) throws IOException {
        FileStatus[] sorted = fs.listStatus(parts, part -> part.getName().startsWith("part-"));
        Arrays.sort(sorted);
        try (OutputStream out = fs.create(file)) {
            if (file.getName().toLowerCase(Locale.ROOT).endsWith(".mtx")) {
                JsonNode shape = report.path("shape");
                String size = shape.path(0) + " " + shape.path(1) + " " + report.path("entries");
                out.write(("%%MatrixMarket matrix coordinate real general\n" + size + "\n").getBytes(US_ASCII));
            }
            for (FileStatus part : sorted) {
                try (InputStream in = fs.open(part.getPath())) {
                    IOUtils.copyBytes(in, out, 1 << 18);
                }
            }
        }
    }
}
