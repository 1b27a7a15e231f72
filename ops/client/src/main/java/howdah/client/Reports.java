package howdah.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import howdah.io.run.Json;
import howdah.io.run.Output;
import howdah.io.run.Report;
import howdah.io.run.Run;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Reads what runs keep on the file system. */
public final class Reports {
    /** The keys that grow with the data or the iterations. */
    private static final List<String> BULKY =
            List.of("sample", "density", "history", "sizes", "columns", "columnMeans", "columnDeviations", "settings");

    private final Configuration conf;
    private final Memo<JsonNode> figures = new Memo<>();

    public Reports(Configuration conf) {
        this.conf = conf;
    }

    /**
     * The run's report: the live one while it has a working directory, and then the published one. It is empty before
     * load has written any, and once another run has replaced the result. If it cannot be read, as another user's
     * often cannot, its only key is {@code unreadable}, with the reason.
     */
    public ObjectNode of(RunRow row) {
        try {
            Path directory = new Path(row.directory());
            FileSystem fs = directory.getFileSystem(conf);
            ObjectNode live = read(fs, new Path(directory, Report.NAME));
            if (!live.isEmpty()) {
                return live;
            }
            ObjectNode published = read(fs, Output.report(fs, new Path(row.output())));
            return published.path("workflowId").asText().equals(row.run().id()) ? published : published.removeAll();
        } catch (IOException | IllegalArgumentException unreadable) {
            return Json.MAPPER.createObjectNode().put("unreadable", String.valueOf(unreadable.getMessage()));
        }
    }

    /** The report without its bulky parts, for lists and metrics. It is remembered once the run has succeeded. */
    public JsonNode figures(RunRow row) throws IOException {
        RunBrief run = row.run();
        return figures.get(run.id() + "#" + run.attempt(), run.state() == State.SUCCEEDED, () -> of(row).remove(BULKY));
    }

    /** Whether the run's working files are still there. */
    boolean hasWork(RunRow row) throws IOException {
        Path request = new Path(row.directory(), Run.REQUEST);
        return request.getFileSystem(conf).exists(request);
    }

    private static ObjectNode read(FileSystem fs, Path file) throws IOException {
        try {
            return Json.read(fs, file, ObjectNode.class);
        } catch (FileNotFoundException absent) {
            return Json.MAPPER.createObjectNode();
        }
    }
}
