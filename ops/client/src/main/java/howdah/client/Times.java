package howdah.client;

import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Oozie's dates, which are whole seconds over REST, and absent until they happen. */
final class Times {
    private Times() {}

    static @Nullable Instant of(@Nullable Date date) {
        return date == null ? null : date.toInstant();
    }

    /** From the start to the end, or to now. 0 if it has not started. */
    static long seconds(@Nullable Instant start, @Nullable Instant end) {
        return start == null
                ? 0
                : Math.max(
                        0,
                        Duration.between(start, end == null ? Instant.now() : end)
                                .toSeconds());
    }
}
