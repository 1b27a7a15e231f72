package howdah.math.matrix;

/**
 * How many entries a task sorts at once, and how many of them travel together.
 *
 * @param run the entries of one sorted run
 * @param page the entries of one stored or shuffled block
 * @param sortedPage the same for entries that came in order, and so form one run
 */
public record Buffers(int run, int page, int sortedPage) {
    private static final int LARGEST_PAGE = 1 << 13;

    /** For about this many entries, written by this many tasks. A merge may hold a page of every run. */
    public static Buffers of(long memory, double entries, long writers) {
        int run = (int) Math.max(4, Math.min(1 << 21, memory / 256));
        int page = page(run, memory / 1024.0 / (entries / run + writers));
        return new Buffers(run, page, page);
    }

    /** For a matrix whose pages must also be few enough for every task to hold the list of them. */
    public static Buffers listed(long memory, double entries, long writers) {
        Buffers merged = of(memory, entries, writers);
        int page = page(merged.run, Math.max(merged.page, 512 * entries / memory));
        return new Buffers(merged.run, page, page(merged.run, Math.max(page, memory / 1024.0 / writers)));
    }

    private static int page(int run, double wanted) {
        return (int) Math.min(Math.min(LARGEST_PAGE, run / 2), Math.max(64, wanted));
    }

    /** The memory of a task that sorts runs. */
    public long sortBytes() {
        return (long) Sorter.BYTES_PER_ENTRY * run;
    }

    /** The memory of a {@link #merge} that holds back this many entries. */
    public long mergeBytes(double overlap) {
        return (long) (Sorter.BYTES_PER_ENTRY * Math.max(batch(), 2 * overlap));
    }

    /** The same, for this many entries that this many tasks wrote with these buffers, in the worst order. */
    public long mergeBytes(double entries, long writers) {
        return mergeBytes(Math.min(entries, (entries / run + writers) * page));
    }

    public Merge merge() {
        return new Merge(batch());
    }

    private int batch() {
        return Math.min(run / 4, 1 << 15);
    }
}
