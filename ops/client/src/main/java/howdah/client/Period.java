package howdah.client;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a schedule. Oozie creates it up to an hour before its time.
 *
 * @param number counted from 1
 * @param time when it is due, which also fills in the dates in its paths
 * @param lateSeconds from its time to the start of its run, or to now while it waits
 * @param waitingFor the file that holds it up, or before its time, all that it will need
 * @param error why Oozie could not start its run
 * @param run its latest run
 */
public record Period(
        String id,
        int number,
        Instant time,
        State state,
        long lateSeconds,
        List<String> waitingFor,
        @Nullable String error,
        @Nullable RunRow run) {}
