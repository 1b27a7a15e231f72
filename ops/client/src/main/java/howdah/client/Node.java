package howdah.client;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of a workflow's graph, with what a run did there.
 *
 * @param type start, java, sub-workflow, decision, kill or end
 * @param next where it can lead when all is well
 * @param onError where an action leads if it fails
 * @param taken where the run went from it
 * @param applications the YARN applications that it started on a cluster, the launcher first
 */
public record Node(
        String name,
        String type,
        State state,
        List<String> next,
        @Nullable String onError,
        @Nullable String taken,
        @Nullable Instant started,
        @Nullable Instant ended,
        long seconds,
        List<String> applications) {}
