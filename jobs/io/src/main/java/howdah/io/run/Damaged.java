package howdah.io.run;

import howdah.math.Refusal;

/** A file that Howdah wrote no longer holds what was written. Like any refusal, this discards the run's files. */
public final class Damaged extends Refusal {
    private static final long serialVersionUID = 1;

    public Damaged(String file) {
        super("The file " + file + " is damaged. Check the disk, then run the job that wrote it again.");
    }

    public Damaged(String file, Throwable cause) {
        this(file);
        initCause(cause);
    }
}
