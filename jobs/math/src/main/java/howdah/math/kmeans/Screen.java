package howdah.math.kmeans;

import static howdah.math.kmeans.Kernel.GROUP;
import static howdah.math.kmeans.Kernel.TILE;

import java.util.Arrays;

/**
 * Centroids in float32, laid out for a {@link Kernel}. Threads share one, each through its own {@link Nearest}.
 *
 * <p>With y and z for a point and a centroid, moved to the centre and multiplied by the gain, the score
 * (|y|² + |z|²)(1 - ε) - 2 y·z is at most their distance, and less than 2ε (|y|² + |z|²) below it. So the error follows
 * each centroid's own length, and one far centroid does not blur the others.
 */
public final class Screen {
    /** Covers what underflows in float32. */
    static final float FLOOR = 1e-30f;

    /** The longest z is about 2^20, in the middle of what float32 can square. */
    private static final int EXPONENT = 20;

    private static final int CENTRE_VOTERS = 7;

    final Space space;
    final Centroid[] centroids;
    final Kernel kernel;
    final double[] centre;
    final double[] gains;

    /** The length, in the space, of 1 on the screen. */
    final double unit;

    /** |z|² for each centroid. */
    final float[] norms;

    /** Dense: -2z for each group of centroids, column by column. Sparse: one such array for all of them. */
    final float[][] table;

    /** The centroids in one array of the table, with padding. */
    final int stride;

    public Screen(Space space, Centroid[] centroids, Workload workload) {
        this.space = space;
        this.centroids = centroids;
        int k = centroids.length;
        int dimensions = space.dimensions();
        kernel = Kernel.forWork((double) workload.values() * k);
        centre = workload.sparse() ? new double[dimensions] : median(centroids);
        Centroid middle = space.at(centre);
        double radius = 0;
        for (Centroid centroid : centroids) {
            radius = Math.max(radius, workload.sparse() ? centroid.norm() : space.distance(centroid, middle));
        }
        unit = Math.scalb(1.0, Math.getExponent(radius > 0 ? radius : Math.max(1, middle.norm())) / 2 - EXPONENT);
        gains = Arrays.stream(space.scale).map(scale -> scale / unit).toArray();
        stride = workload.sparse() ? (k + TILE - 1) / TILE * TILE : GROUP;
        table = new float[(k + stride - 1) / stride][Math.multiplyExact(dimensions, stride)];
        norms = new float[table.length * stride];
        double[] squares = new double[k];
        for (int from = 0; from < dimensions; from += 64) { // In strips, so that a wide table fills within the cache.
            for (int c = 0; c < k; c++) {
                squares[c] += fill(c, from, Math.min(dimensions, from + 64));
                norms[c] = (float) squares[c];
            }
        }
    }

    /** ε for a dot product of this many terms: a rounding for each term of y·z and of |y|², and twenty more. */
    static float error(int terms) {
        float first = (terms + 10) * 0x1p-23f;
        return first < 0.25f ? first * (1 + first) : Float.NaN; // With NaN the screen rules nothing out.
    }

    private double fill(int c, int from, int to) {
        double[] coordinates = centroids[c].coordinates();
        float[] part = table[c / stride];
        int lane = c % stride;
        double squares = 0;
        for (int j = from; j < to; j++) {
            double z = (coordinates[j] - centre[j]) * gains[j];
            part[j * stride + lane] = (float) (-2 * z);
            squares += z * z;
        }
        return squares;
    }

    /** The median of a few centroids: unlike their mean, it stays among the points when one is far away. */
    private static double[] median(Centroid[] centroids) {
        double[] votes = new double[Math.min(CENTRE_VOTERS, centroids.length)];
        double[] median = new double[centroids[0].coordinates().length];
        for (int j = 0; j < median.length; j++) {
            for (int v = 0; v < votes.length; v++) {
                votes[v] = centroids[v * centroids.length / votes.length].coordinates()[j];
            }
            Arrays.sort(votes);
            median[j] = votes[votes.length / 2];
        }
        return median;
    }
}
