package howdah.math.kmeans;

import static howdah.math.kmeans.Ledger.CHANGED;
import static howdah.math.kmeans.Ledger.ERRORS;
import static howdah.math.kmeans.Ledger.RUN;
import static howdah.math.kmeans.Ledger.SIZE;
import static howdah.math.kmeans.Ledger.WEIGHED;
import static howdah.math.kmeans.Ledger.WEIGHT;
import static howdah.math.kmeans.Ledger.roundoff;

import howdah.math.Parallel;
import java.util.Arrays;

/**
 * For each cluster, the weight, the weighted sum and the error of its points. Weights and sums are kept to twice the
 * precision of a double. So a point can be taken out again, and the order of the points all but never shows in a mean.
 * {@link Ledger} lays out a cluster's record. Threads may work on different clusters at once.
 */
public final class Sums {
    /** The doubles in a cache line. Two clusters never share one. */
    private static final int PADDING = 8;

    /** The points that are fetched from memory together. */
    private static final int AHEAD = 32;

    private final Space space;
    private final double[][] records;

    public Sums(Space space, int k) {
        this.space = space;
        records = new double[k][Ledger.length(space.dimensions()) + PADDING];
    }

    /** A cluster's live record, to store or to fill. Its first {@link Ledger#length} numbers count. */
    public double[] record(int cluster) {
        return records[cluster];
    }

    public long size(int cluster) {
        return (long) records[cluster][SIZE];
    }

    /** True if no point of any weight is in the cluster. */
    public boolean isEmpty(int cluster) {
        return records[cluster][WEIGHED] == 0;
    }

    public double error(int cluster) {
        return Ledger.error(records[cluster]);
    }

    public Fit fit() {
        Fit fit = Fit.none(records.length);
        Arrays.setAll(fit.sizes(), this::size);
        Arrays.setAll(fit.errors(), this::error);
        return fit;
    }

    /** Adds every point to the cluster of its label. */
    public void add(Points points, int[] labels, Centroid[] centroids) {
        Kernel kernel = Warmup.kernel();
        for (int row = 0; row < points.count(); row++) {
            add(kernel, points, row, labels[row], centroids[labels[row]], 1);
        }
    }

    /** Puts each listed point into its cluster, or takes it out if that is given as ~cluster. */
    void add(Points points, int[] rows, int[] clusters, int count, Centroid[] centroids) {
        Kernel kernel = Warmup.kernel();
        for (int from = 0; from < count; from += AHEAD) {
            int to = Math.min(count, from + AHEAD);
            if (!points.sparse()) {
                prefetch(points, rows, from, to);
            }
            for (int i = from; i < to; i++) {
                int leaves = clusters[i] >> 31;
                add(kernel, points, rows[i], clusters[i] ^ leaves, centroids[clusters[i] ^ leaves], leaves | 1);
            }
        }
    }

    /** Loads that wait for nothing overlap their cache misses. Their result must seem to matter, or they are dropped. */
    private static void prefetch(Points points, int[] rows, int from, int to) {
        double total = 0;
        for (int j = 0; j < points.width(); j += PADDING) {
            for (int i = from; i < to; i++) {
                total += points.values()[rows[i] * points.width() + j];
            }
        }
        if (Double.isNaN(total)) {
            throw new IllegalArgumentException("a point is not finite");
        }
    }

    private void add(Kernel kernel, Points points, int row, int cluster, Centroid centroid, int sign) {
        double[] record = records[cluster];
        double weight = sign * points.weight(row);
        record[SIZE] += sign;
        if (weight == 0) {
            return;
        }
        record[WEIGHED] += sign;
        record[CHANGED] = 1;
        Ledger.add(record, WEIGHT, weight);
        double[] values = points.values();
        if (points.sparse()) {
            record[ERRORS] += weight * space.distance(points, row, centroid);
            for (int at = points.start(row), end = points.start(row + 1); at < end; at++) {
                Ledger.add(record, Ledger.place(points.columns()[at]), weight * values[at]);
            }
            return;
        }
        double[] coordinates = centroid.coordinates();
        int from = row * points.width();
        int whole = coordinates.length & -RUN;
        if (whole > 0) {
            kernel.sum(values, from, whole, weight, coordinates, space.scale, record);
        }
        double distance = 0;
        for (int j = whole, at = Ledger.place(whole); j < coordinates.length; j++) {
            distance += Ledger.add(record, at++, values[from + j], weight, coordinates[j], space.scale[j]);
        }
        record[ERRORS] += weight * distance;
    }

    void clear(int cluster) {
        Arrays.fill(records[cluster], 0);
    }

    /** Moves each centroid to the mean of its cluster. An empty cluster keeps its centroid. */
    public Move move(Centroid[] centroids, int threads) {
        double error = fit().error();
        Centroid[] next = centroids.clone();
        double[] shifts = new double[next.length];
        Parallel.forEach(next.length, space.dimensions() < 1000 ? 1 : threads, (worker, c) -> {
            if (records[c][CHANGED] != 0 && !isEmpty(c)) {
                records[c][CHANGED] = 0;
                move(c, next, shifts);
            }
        });
        return new Move(next, shifts, error);
    }

    /** The move also lowers the error: by weight × shift², or for unit vectors by |sum| × shift². */
    private void move(int cluster, Centroid[] centroids, double[] shifts) {
        double[] record = records[cluster];
        double weight = record[WEIGHT] + record[WEIGHT + RUN];
        double weightRest = roundoff(record[WEIGHT], record[WEIGHT + RUN]);
        double[] mean = new double[space.dimensions()];
        double squares = 0;
        for (int j = 0; j < mean.length; j++) {
            int at = Ledger.place(j);
            double sum = record[at] + record[at + RUN];
            if (sum != 0) {
                double rough = sum / weight;
                double rest =
                        Math.fma(-rough, weight, sum) + roundoff(record[at], record[at + RUN]) - rough * weightRest;
                mean[j] = rough + rest / weight;
                squares += rough * rough;
            }
        }
        if (!space.cosine() || squares > 0) {
            Centroid moved = space.towards(mean);
            shifts[cluster] = space.distance(centroids[cluster], moved);
            centroids[cluster] = moved;
            record[ERRORS] -= weight * (space.cosine() ? Math.sqrt(squares) : 1) * shifts[cluster];
        }
    }
}
