package howdah.math.kmeans;

import java.util.Arrays;

/**
 * Finds a {@link Spread} in one pass. It sums t = (x - pivot) gain and t², where the pivot is a column's first value
 * and the gain a power of two that keeps t within ±1. So neither an offset nor an extreme magnitude costs digits.
 */
public final class Moments {
    private double weight;
    private double[] pivots = {};
    private double[] gains = {};
    private double[] sums = {};
    private double[] squares = {};
    private double[] reaches = {};

    /** For each column, the weight of the sparse points that have it. */
    private double[] present = {};

    private boolean sparse;
    private int width;

    /** Adds points that have no column past {@code columns}. */
    public void add(Points points, int columns) {
        sparse = points.sparse();
        widen(columns);
        for (int row = 0; row < points.count(); row++) {
            add(points, row, points.weight(row));
        }
    }

    public Spread spread() {
        Spread spread = new Spread(weight, new double[width], new double[width], Arrays.copyOf(reaches, width));
        for (int j = 0; j < width; j++) {
            double seen = sparse ? present[j] : weight;
            if (seen > 0) {
                double mean = sums[j] / seen;
                spread.means()[j] = pivots[j] + mean / gains[j];
                spread.deviations()[j] = Math.sqrt(Math.max(0, squares[j] / seen - mean * mean)) / gains[j];
                spread.mix(j, seen, weight - seen, 0, 0);
            }
        }
        return spread;
    }

    /**
     * How unusual each point of a block is that has been added: its squared distance from the mean so far, in
     * deviations. For a sparse point it is the squared length.
     */
    public double[] remoteness(Points points) {
        double[] remoteness = new double[points.count()];
        double[] values = points.values();
        if (sparse) {
            for (int row = 0; row < remoteness.length; row++) {
                for (int at = points.start(row); at < points.start(row + 1); at++) {
                    remoteness[row] += values[at] * values[at];
                }
            }
            return remoteness;
        }
        Scaling standard = Scaling.of(spread(), false);
        double[] means = standard.centres();
        double[] factors = Arrays.stream(standard.units()).map(unit -> 1 / unit).toArray();
        for (int row = 0; row < remoteness.length; row++) {
            double total = 0;
            for (int j = 0, from = row * width; j < means.length; j++) {
                double z = (values[from + j] - means[j]) * factors[j];
                total += z * z;
            }
            remoteness[row] = total;
        }
        return remoteness;
    }

    private void add(Points points, int row, double w) {
        double[] values = points.values();
        int from = points.start(row);
        weight += w;
        if (w > 0 && !sparse) {
            for (int j = 0; j < width; j++) {
                add(j, values[from + j], w);
            }
            return;
        }
        for (int at = from; at < points.start(row + 1); at++) {
            int j = points.column(row, at);
            if (w > 0) {
                present[j] += w;
                add(j, values[at], w);
            } else {
                reaches[j] = Math.max(reaches[j], Math.abs(values[at]));
            }
        }
    }

    private void add(int j, double x, double w) {
        double t = (x - pivots[j]) * gains[j];
        if (!(Math.abs(t) <= 1)) {
            t = rescale(j, x);
        }
        sums[j] += w * t;
        squares[j] += w * t * t;
    }

    private double rescale(int j, double x) {
        if (Double.isNaN(pivots[j])) {
            pivots[j] = x;
        }
        double range = Math.abs(x - pivots[j]);
        double gain = Math.min(gains[j], Math.scalb(0.5, -Math.getExponent(range)));
        sums[j] *= gain / gains[j];
        squares[j] *= gain / gains[j] * (gain / gains[j]);
        gains[j] = gain;
        reaches[j] = Math.max(reaches[j], Math.abs(pivots[j]) + 2 * range);
        return (x - pivots[j]) * gain;
    }

    private void widen(int columns) {
        width = Math.max(width, columns);
        int old = pivots.length;
        if (width > old) {
            int capacity = Math.max(width, old + old / 4);
            pivots = Arrays.copyOf(pivots, capacity);
            gains = Arrays.copyOf(gains, capacity);
            sums = Arrays.copyOf(sums, capacity);
            squares = Arrays.copyOf(squares, capacity);
            reaches = Arrays.copyOf(reaches, capacity);
            present = Arrays.copyOf(present, capacity);
            Arrays.fill(pivots, old, capacity, Double.NaN);
            Arrays.fill(gains, old, capacity, 0x1p1022);
        }
    }
}
