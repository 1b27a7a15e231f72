package howdah.io.run;

import howdah.math.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.hadoop.fs.FSError;

/** A run failed for a reason outside its input, put in plain words. Its finished passes are kept. */
public final class Failure extends IOException {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }

    public Failure(Throwable cause) {
        super(describe(cause), cause);
    }

    /** One message for the user, with the remedy where there is a known one. */
    public static String describe(Throwable problem) {
        for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage());
            if (cause instanceof Refusal || cause instanceof Failure) {
                return message;
            }
            if (cause instanceof OutOfMemoryError) {
                return "Out of memory. Give Howdah more (HOWDAH_OPTS=-Xmx8g, or launcher-memory on a cluster), or let"
                        + " it plan with less (-D task-memory=256m).";
            }
            if (message.matches("(?s).*(No space left on device|[Qq]uota.*exceeded|any valid local directory).*")) {
                return "The disk is full (" + message.lines().findFirst().orElse("") + "). Free some space beside the"
                        + " output and in the temporary folder, then run the same command: finished passes are kept.";
            }
            if (cause instanceof NoSuchFileException) {
                return message + " (No such file or directory)";
            }
            if (cause instanceof AccessDeniedException) {
                return message + " (Permission denied)";
            }
        }
        if ((problem instanceof UncheckedIOException || problem instanceof FSError) && problem.getCause() != null) {
            return describe(problem.getCause());
        }
        return problem instanceof IOException && problem.getMessage() != null
                ? problem.getMessage()
                : problem.toString();
    }
}
