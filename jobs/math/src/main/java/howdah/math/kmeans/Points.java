package howdah.math.kmeans;

import java.util.Arrays;

/**
 * A block of points, dense or sparse. The arrays may be longer than the block.
 *
 * @param width the coordinates of a dense point; 0 for sparse points
 * @param values dense: row after row. Sparse: the non-zeros of row r, from starts[r] to starts[r + 1]
 * @param columns sparse only: the column of each value, rising within a row
 * @param weights empty if every point weighs 1
 */
public record Points(int count, int width, double[] values, int[] starts, int[] columns, double[] weights) {
    private static final int[] NO_INTS = {};
    private static final double[] UNWEIGHTED = {};

    /** One dense point, over the caller's array. */
    public static Points of(double[] point) {
        return new Points(1, point.length, point, NO_INTS, NO_INTS, UNWEIGHTED);
    }

    public boolean sparse() {
        return width == 0;
    }

    /** Where a row starts in {@link #values}. {@code start(count)} is where the last one ends. */
    public int start(int row) {
        return sparse() ? starts[row] : row * width;
    }

    /** The column of the value at this place in this row. */
    public int column(int row, int at) {
        return sparse() ? columns[at] : at - row * width;
    }

    public double weight(int row) {
        return weights.length == 0 ? 1 : weights[row];
    }

    /** The number of values in the block. */
    public int size() {
        return start(count);
    }

    /** A copy of one row, without its weight. */
    public Points row(int row) {
        int from = start(row);
        int to = start(row + 1);
        double[] copy = Arrays.copyOfRange(values, from, to);
        return sparse()
                ? new Points(1, 0, copy, new int[] {0, to - from}, Arrays.copyOfRange(columns, from, to), UNWEIGHTED)
                : of(copy);
    }

    /** One row with all its coordinates. */
    public double[] coordinates(int row, int dimensions) {
        double[] point = new double[dimensions];
        for (int at = start(row); at < start(row + 1); at++) {
            point[column(row, at)] = values[at];
        }
        return point;
    }

    public boolean isZero(int row) {
        for (int at = start(row); at < start(row + 1); at++) {
            if (values[at] != 0) {
                return false;
            }
        }
        return true;
    }

    /** Scales every row to length 1, in place. A row of zeros stays as it is. */
    public void normalize() {
        for (int row = 0; row < count; row++) {
            normalize(start(row), start(row + 1));
        }
    }

    /** Dividing by the largest value first rules out overflow, and gives multiples of one row the same bits. */
    private void normalize(int from, int to) {
        double largest = Double.MIN_VALUE;
        for (int at = from; at < to; at++) {
            largest = Math.max(largest, Math.abs(values[at]));
        }
        double squares = 0;
        for (int at = from; at < to; at++) {
            values[at] /= largest;
            squares += values[at] * values[at];
        }
        double length = Math.max(1, Math.sqrt(squares));
        for (int at = from; at < to; at++) {
            values[at] /= length;
        }
    }
}
