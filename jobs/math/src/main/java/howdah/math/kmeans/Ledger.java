package howdah.math.kmeans;

/**
 * The layout of one cluster's sums in an array of doubles. Numbers come in runs of {@link #RUN}, a whole number of
 * vectors on any processor. A run of sums is followed by a run of what their roundings lost.
 */
public final class Ledger {
    static final int RUN = 8;

    /** A run of parts of the error. A kernel adds column j to part j % RUN, whatever the vectors' width. */
    static final int ERRORS = 0;

    static final int SIZE = RUN;

    /** The points that weigh anything. */
    static final int WEIGHED = RUN + 1;

    /** Not 0 if a point has come or gone since the centroid last moved. */
    static final int CHANGED = RUN + 2;

    static final int WEIGHT = RUN + 3;

    private Ledger() {}

    /** Where the sum of a column is. */
    static int place(int column) {
        return 3 * RUN + column + (column & -RUN);
    }

    public static int length(int dimensions) {
        return place((dimensions + RUN - 1) & -RUN);
    }

    static void add(double[] record, int at, double value) {
        double sum = record[at];
        record[at] = sum + value;
        record[at + RUN] += roundoff(sum, value);
    }

    /** Adds one coordinate of a point to its sum, and returns its squared distance from the centroid. */
    static double add(double[] record, int at, double x, double weight, double centroid, double scale) {
        add(record, at, weight * x);
        double difference = (x - centroid) * scale;
        return difference * difference;
    }

    /** What rounding takes from a + b (Knuth's two-sum). */
    static double roundoff(double a, double b) {
        double sum = a + b;
        double fromB = sum - a;
        return (a - (sum - fromB)) + (b - fromB);
    }

    static double error(double[] record) {
        double error = 0;
        for (int part = 0; part < RUN; part++) {
            error += record[ERRORS + part];
        }
        return error;
    }

    /** Adds one cluster's record to another. */
    public static void merge(double[] from, double[] into) {
        for (int lane = 0; lane < RUN; lane++) {
            into[ERRORS + lane] += from[ERRORS + lane];
            for (int at = RUN + lane; at < from.length; at += 2 * RUN) {
                add(into, at, from[at]);
                into[at + RUN] += from[at + RUN];
            }
        }
    }
}
