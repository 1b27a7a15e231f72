package howdah.load;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.points.Model;
import howdah.io.points.PointSet.Origin;
import howdah.io.run.Damaged;
import howdah.io.run.Json;
import howdah.io.run.Output;
import howdah.io.run.Report;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.io.text.Columns;
import howdah.io.text.PointText;
import howdah.math.seeding.KRange;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The centroids that a run is given, in the input's units. Under seeding there are none. */
record PointStart(Origin origin, double[][] rows) {
    /** A warm start if there is one, or else {@code init}. Sparse points have 0 dimensions until they are read. */
    static PointStart find(Run run, PointText text, int dimensions) throws IOException {
        Settings settings = run.settings();
        PointStart usual = settings.has(Setting.INIT)
                ? new PointStart(Origin.GIVEN, text.centroids(run.conf(), settings.text(Setting.INIT), dimensions))
                : new PointStart(Origin.SEEDING, new double[0][]);
        Optional<Path> earlier = settings.has(Setting.WARM_START) ? latestResult(run) : Optional.empty();
        if (earlier.isEmpty()) {
            return usual;
        }
        Model model = Model.read(run.conf(), earlier.get());
        String name = new Output(run.fs(), earlier.get(), false).toString();
        if (!sameColumns(model.columns(), text.columns())) {
            run.report().addNote("No warm start from " + name + ", which has other columns.");
            return usual;
        }
        double[][] rows = text.centroids(run.conf(), earlier.get().toString(), model.dimensions());
        if (!usual.range(settings).contains(rows.length)) {
            run.report().addNote("No warm start from " + name + ", which has " + rows.length + " clusters.");
            return usual;
        }
        run.report().note(Map.of("warmStartFrom", name));
        return new PointStart(Origin.EARLIER_RESULT, rows);
    }

    KRange range(Settings settings) {
        return origin == Origin.SEEDING ? KRange.parse(settings.text(Setting.K)) : new KRange(rows.length, rows.length);
    }

    int width() {
        return Arrays.stream(rows).mapToInt(row -> row.length).max().orElse(0);
    }

    private static boolean sameColumns(Columns then, Columns now) {
        return (then.named() && now.named())
                ? then.names().equals(now.names())
                : then.names().size() == now.names().size();
    }

    /** Periods are UTC times of one form, so they sort as text. Outside a schedule, the latest start decides. */
    private static Optional<Path> latestResult(Run run) throws IOException {
        Path glob = new Path(run.settings().text(Setting.WARM_START));
        FileSystem fs = glob.getFileSystem(run.conf());
        String now = run.settings().text(Setting.PERIOD);
        Path own = Output.of(run.conf(), run.settings()).path();
        FileStatus[] matches = fs.exists(glob) ? new FileStatus[] {fs.getFileStatus(glob)} : fs.globStatus(glob);
        Optional<Path> latest = Optional.empty();
        String latestOrder = "";
        for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
            Path result = fs.makeQualified(match.getPath());
            if (match.isDirectory() && fs.exists(new Path(result, "_SUCCESS"))) {
                JsonNode report = report(fs, result);
                String period =
                        report.path("settings").path(Setting.PERIOD.key()).asText();
                String order = period + " " + report.path("started").asText();
                boolean earlier = now.isEmpty() ? !result.equals(own) : !period.isEmpty() && period.compareTo(now) < 0;
                if (earlier && report.path("job").asText().equals("kmeans") && order.compareTo(latestOrder) > 0) {
                    latest = Optional.of(result);
                    latestOrder = order;
                }
            }
        }
        return latest;
    }

    /** The glob may match folders that are not ours. They have no report, or one that says nothing. */
    private static JsonNode report(FileSystem fs, Path result) throws IOException {
        Path file = new Path(result, Report.NAME);
        try {
            return fs.exists(file) ? Json.read(fs, file, JsonNode.class) : Json.MAPPER.missingNode();
        } catch (Damaged notOurs) {
            return Json.MAPPER.missingNode();
        }
    }
}
