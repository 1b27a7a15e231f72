package howdah.client;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a run.
 *
 * @param nodes the workflow's graph, in the order of its XML
 * @param round the graph of the k-means round that is running, or that the run stopped in; otherwise empty
 * @param cause why it failed, or why Oozie suspended it
 * @param report live while the run has a working directory, and then the published one; empty if there is none
 */
public record RunDetail(
        @JsonUnwrapped RunRow row,
        List<Node> nodes,
        List<Node> round,
        @Nullable String cause,
        JsonNode report) {}
