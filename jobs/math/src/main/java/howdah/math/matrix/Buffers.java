package howdah.math.matrix;

/**
 * How many entries a task sorts at once, and how many of them travel together.
 *
 * @param run the entries of one sorted run
 * @param page the entries of one stored or shuffled block
 */
public record Buffers(int run, int page) {
    private static final int LARGEST_PAGE = 1 << 13;

    /**
     * For a matrix of about this many entries, written by this many tasks. A reader may hold a page of every run, which
     * calls for small pages, and the list of all pages, which calls for large ones.
     */
    public static Buffers of(long memory, double entries, long writers) {
        int run = (int) Math.max(4, Math.min(1 << 21, memory / 256));
        double merging = memory / 1024.0 / (entries / run + writers);
        double listing = 512 * entries / memory;
        return new Buffers(run, (int)
                Math.min(Math.min(LARGEST_PAGE, run / 2), Math.max(64, Math.max(merging, listing))));
    }

    /** The memory of a task that sorts runs. */
    public long sortBytes() {
        return (long) Sorter.BYTES_PER_ENTRY * run;
    }

    /** The memory of a {@link #merge} that holds back this many entries. */
    public long mergeBytes(double overlap) {
        return (long) (Sorter.BYTES_PER_ENTRY * Math.max(batch(), 2 * overlap));
    }

    public Merge merge() {
        return new Merge(batch());
    }

    private int batch() {
        return Math.min(run / 4, 1 << 15);
    }
}
