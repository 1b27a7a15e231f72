package howdah.dashboard;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.client.Reports;
import howdah.client.RunRow;
import howdah.client.State;
import java.io.IOException;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The few numbers of a report that lists and metrics show. Each is absent until the run knows it.
 *
 * @param drift the farthest that a centroid ended from where the warm start put it
 */
record Figures(
        @Nullable Number iterations,
        @Nullable Number sse,
        @Nullable Boolean converged,
        @Nullable Double drift,
        @Nullable Number entries,
        @Nullable Number points,
        @Nullable Number skippedRows) {
    static Figures of(RunRow row, Reports reports) throws IOException {
        JsonNode report = row.run().state().ended() ? reports.figures(row) : reports.of(row);
        JsonNode history = report.path("history");
        JsonNode latest = history.path(history.size() - 1);
        return new Figures(
                (latest.isObject() ? latest.path("iteration") : report.path("iterations")).numberValue(),
                (latest.isObject() ? latest : report).path("sse").numberValue(),
                (row.run().state() == State.SUCCEEDED && report.has("converged"))
                        ? report.path("converged").asBoolean()
                        : null,
                StreamSupport.stream(report.path("drift").spliterator(), false)
                        .map(JsonNode::asDouble)
                        .max(Double::compare)
                        .orElse(null),
                report.path("entries").numberValue(),
                report.path("points").numberValue(),
                report.path("skippedRows").numberValue());
    }
}
