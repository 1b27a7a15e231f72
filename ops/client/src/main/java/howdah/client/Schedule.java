package howdah.client;

import howdah.io.settings.JobType;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A coordinator that runs one of the workflows.
 *
 * @param every an interval such as 1d or 6h, or a cron expression in UTC
 * @param inputs paths by parameter, which may hold ${YEAR} and its like, as the output does
 * @param bundle the id of the bundle that started it
 */
public record Schedule(
        String id,
        JobType job,
        State state,
        String user,
        String every,
        String timezone,
        Instant start,
        Instant end,
        Map<String, String> inputs,
        String output,
        @Nullable String bundle) {}
