package howdah.io.text;

/** Some consecutive points. The reader fills the same batch again, so a sink copies what it keeps. */
public final class PointBatch {
    public int count;

    /** Dense: point p's coordinates start at p × dimensions. Sparse: the non-zeros, from starts[p] to starts[p + 1]. */
    public double[] values = new double[0];

    /** Sparse only: each value's column, from 0 and rising within a point. */
    public int[] indices = new int[0];

    public int[] starts = new int[0];

    /** Finite and not negative; 1 without a weight column. */
    public double[] weights = new double[0];

    /** Each point's number among the data rows of its split, from 0. Skipped rows count too. */
    public long[] rows = new long[0];

    /** With an id column: point p's id, without its quotes, from idStarts[p] to idStarts[p + 1]. */
    public byte[] ids = new byte[0];

    public int[] idStarts = new int[0];
}
