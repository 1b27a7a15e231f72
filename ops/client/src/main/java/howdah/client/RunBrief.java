package howdah.client;

import howdah.io.settings.JobType;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What Oozie's list tells of a run, which is a top-level workflow with its rounds folded in.
 *
 * @param attempt 1, and one more for each rerun
 * @param seconds its duration, or its age while it runs
 * @param schedule the id of the schedule that started it
 * @param period the id of its period in that schedule
 */
public record RunBrief(
        String id,
        JobType job,
        State state,
        String user,
        int attempt,
        Instant created,
        @Nullable Instant started,
        @Nullable Instant ended,
        long seconds,
        @Nullable String schedule,
        @Nullable String period) {}
