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

    double density() {
        return entries / Math.max(1.0, (double) rows * columns);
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
