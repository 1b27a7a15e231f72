package howdah.math.matrix;

/** Rough seconds on one core. Only their ratios decide anything. */
public final class Costs {
    /** The bytes of an entry in a block. */
    public static final int ENTRY_BYTES = 12;

    /** Parsing an entry. */
    public static final double PARSE = 60e-9;

    /** Reading a stored entry and looking it up. */
    public static final double SCAN = 15e-9;

    /** Sorting an entry, shuffling it and merging it. */
    public static final double SHUFFLE = 120e-9;

    /** Printing an entry. */
    public static final double PRINT = 35e-9;

    static final double SPARSE_PRODUCT = 2e-9;
    static final double DENSE_PRODUCT = 0.04e-9;
    static final double TASK = 0.02;
    static final double SHUFFLE_START = 0.3;

    private Costs() {}

    /**
     * The tasks for this much work. Each costs a start, and the last leaves cores idle for part of its length, so the
     * best number grows with the square root. Past a machine's worth, a task should be worth a container.
     */
    public static int tasks(double seconds) {
        double local = Math.min(48, Math.min(seconds / TASK / 2, 8 * Math.sqrt(seconds)));
        return (int) Math.ceil(Math.min(4096, Math.max(Math.max(1, local), seconds / 20)));
    }

    /** Fewer, because each mapper of a shuffle meets each reducer. */
    public static int shuffleTasks(double seconds) {
        return Math.max(tasks(seconds / 16), Math.min(2, tasks(seconds)));
    }
}
