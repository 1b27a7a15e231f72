package howdah.client;

import java.util.Locale;

/** The state of a run, a node, a schedule or a period. */
public enum State {
    /** A node that the run has not reached, or a period whose time has not come. */
    UPCOMING,
    /** A period whose input is not complete. */
    WAITING,
    /** Ready, but not started. */
    QUEUED,
    RUNNING,
    SUSPENDED,
    SUCCEEDED,
    /** Ended by an error. For a schedule: it is over, and some period did not succeed. */
    FAILED,
    /** Stopped by someone. */
    KILLED,
    /** A period whose input never came. */
    TIMED_OUT,
    /** A node that a finished run did not pass through, or a period that Oozie was told to leave out. */
    SKIPPED;

    /** Reads the status of any of Oozie's jobs and actions. */
    public static State of(String status) {
        return switch (status) {
            case "WAITING" -> WAITING;
            case "PREP", "PREMATER", "READY", "SUBMITTED" -> QUEUED;
            case "SUCCEEDED", "OK" -> SUCCEEDED;
            case "FAILED", "ERROR", "DONEWITHERROR" -> FAILED;
            case "KILLED" -> KILLED;
            case "TIMEDOUT" -> TIMED_OUT;
            case "SKIPPED", "IGNORED" -> SKIPPED;
            default -> status.matches(".*(SUSPENDED|PAUSED|MANUAL).*") ? SUSPENDED : RUNNING;
        };
    }

    public boolean ended() {
        return compareTo(SUCCEEDED) >= 0;
    }

    /** The word for people and for JSON, such as {@code timed-out}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
