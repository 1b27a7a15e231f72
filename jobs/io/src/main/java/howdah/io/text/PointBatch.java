package howdah.io.text;

import java.io.IOException;
import java.util.Arrays;

/**
 * Some consecutive points. The reader fills the same batch again, so a sink copies what it keeps. Where a batch ends
 * follows from the points alone.
 */
public final class PointBatch {
    private static final int POINTS = 8192;
    private static final int VALUES = 256 << 10;

    /** With both of these, a batch is long enough for any kernel and still fits in a core's cache. */
    private static final int ENOUGH_POINTS = 1024;

    private static final int ENOUGH_VALUES = 32 << 10;

    public int count;

    /** Dense: point p's coordinates start at p × dimensions. Sparse: the non-zeros, from starts[p] to starts[p + 1]. */
    public double[] values = new double[ENOUGH_VALUES];

    /** Sparse only: each value's column, from 0 and rising within a point. */
    public int[] indices = new int[ENOUGH_VALUES];

    public final int[] starts = new int[POINTS + 1];

    /** Finite and not negative; 1 without a weight column. */
    public final double[] weights = new double[POINTS];

    /** Each point's number among the data rows of its split, from 0. Skipped rows count too. */
    public final long[] rows = new long[POINTS];

    /** With an id column: point p's id, without its quotes, from idStarts[p] to idStarts[p + 1]. */
    public byte[] ids = new byte[0];

    public final int[] idStarts = new int[POINTS + 1];

    private final PointText.Sink sink;

    PointBatch(PointText.Sink sink) {
        this.sink = sink;
    }

    /** Where the next point's values go. */
    int end() {
        return starts[count];
    }

    /** Makes room for values up to this position. */
    void reserve(int end) {
        if (end > values.length) {
            values = Arrays.copyOf(values, end + end / 2);
            indices = Arrays.copyOf(indices, values.length);
        }
    }

    /** Names the next point. */
    void name(byte[] id, int from, int to) {
        int start = idStarts[count];
        int end = start + to - from;
        if (end > ids.length) {
            ids = Arrays.copyOf(ids, end + end / 2);
        }
        System.arraycopy(id, from, ids, start, to - from);
        idStarts[count + 1] = end;
    }

    /** Takes the values up to this position as the next point, and says whether the batch is full. */
    boolean add(int end, double weight, long row) {
        weights[count] = weight;
        rows[count] = row;
        starts[++count] = end;
        return count == POINTS || end >= (count < ENOUGH_POINTS ? VALUES : ENOUGH_VALUES) || idStarts[count] > 1 << 20;
    }

    void flush() throws IOException {
        if (count > 0) {
            sink.accept(this);
            count = 0;
        }
    }
}
