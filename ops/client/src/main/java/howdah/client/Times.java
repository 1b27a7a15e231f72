package howdah.client;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Oozie's dates, which are whole seconds over REST, and absent until they happen. */
public final class Times {
    private static final DateTimeFormatter OOZIE =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private Times() {}

    /** As a coordinator's parameters and filters take it. */
    public static String forOozie(Instant time) {
        return OOZIE.format(time);
    }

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
