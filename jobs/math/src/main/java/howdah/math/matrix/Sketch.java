package howdah.math.matrix;

import java.util.Arrays;

/**
 * What the planner knows of a matrix.
 *
 * @param entries counts a repeated cell more than once if its parts lay far apart in the input
 * @param overlap the most entries that a {@link Merge} of the matrix has to hold back
 * @param sample the ascending keys of a uniform sample of the entries
 */
@SuppressWarnings("ArrayRecordComponent")
public record Sketch(int rows, int columns, long entries, long overlap, long[] sample) {
    /** The size of sample that meets a few hundred products, and has a few hundred entries in any panel. */
    public static double sampleSize(long entries, long memory) {
        return Math.min(1 << 18, Math.max(1 << 14, Math.max(8 * Math.sqrt((double) entries), 1e4 * entries / memory)));
    }

    /** The entries that one sampled entry stands for. */
    double weight() {
        return entries / Math.max(1.0, sample.length);
    }

    /** The rows that hold an entry. Those that the sample misses are estimated from the rare ones (Chao's bound). */
    double filledRows() {
        double seen = 0;
        double once = 0;
        double twice = 0;
        for (int from = 0, to = 0; from < sample.length; from = to) {
            while (to < sample.length && Keys.row(sample[to]) == Keys.row(sample[from])) {
                to++;
            }
            seen++;
            once += to - from == 1 ? 1 : 0;
            twice += to - from == 2 ? 1 : 0;
        }
        return Math.min(rows, seen + once * (once - 1) / (2 * (twice + 1)));
    }

    /** The columns from the first to the last in the sample. */
    int columnSpan() {
        int least = Integer.MAX_VALUE;
        int most = -1;
        for (long key : sample) {
            least = Math.min(least, Keys.column(key));
            most = Math.max(most, Keys.column(key));
        }
        return most < 0 ? 0 : most - least + 1;
    }

    /** The rows of the sample, ascending. */
    int[] sampledRows() {
        int[] indices = new int[sample.length];
        Arrays.setAll(indices, at -> Keys.row(sample[at]));
        return indices;
    }

    /** The columns of the sample, ascending. */
    int[] sampledColumns() {
        int[] indices = new int[sample.length];
        Arrays.setAll(indices, at -> Keys.column(sample[at]));
        Arrays.sort(indices);
        return indices;
    }
}
