package howdah.math.kmeans;

import static howdah.math.kmeans.Kernel.GROUP;
import static howdah.math.kmeans.Kernel.TILE;

/**
 * Centroids in float32, laid out for a {@link Kernel}. Threads share one, each through its own {@link Nearest}.
 *
 * <p>With y and z for a point and a centroid in the {@link Frame}, the score (|y|² + |z|²)(1 - ε) - 2 y·z is at most
 * their distance, and less than 2ε (|y|² + |z|²) below it. The error follows each centroid's own length, so one far
 * centroid does not blur the others.
 */
public final class Screen {
    private static final int STRIP = 64;

    final Frame frame;
    final Centroid[] centroids;

    /** |z|² for each centroid. */
    final float[] norms;

    /** Dense: -2z for each group of centroids, column by column. Sparse: one such array for all of them. */
    final float[][] table;

    /** The centroids in one array of the table, with padding. */
    final int stride;

    public Screen(Frame frame, Centroid[] centroids) {
        this.frame = frame;
        this.centroids = centroids;
        int k = centroids.length;
        int dimensions = frame.centre.length;
        stride = frame.sparse ? (k + TILE - 1) / TILE * TILE : GROUP;
        table = new float[(k + stride - 1) / stride][Math.multiplyExact(dimensions, stride)];
        norms = new float[table.length * stride];
        double[] squares = new double[k];
        for (int from = 0; from < dimensions; from += STRIP) { // In strips, a wide table fills within the cache.
            for (int c = 0; c < k; c++) {
                squares[c] += fill(c, from, Math.min(dimensions, from + STRIP));
                norms[c] = (float) squares[c];
            }
        }
    }

    /** A screen for one sweep over the points. */
    public static Screen once(Space space, Workload workload, Centroid[] centroids) {
        return new Screen(
                new Frame(space, workload.sparse(), centroids, workload.multiplyAdds(centroids.length)), centroids);
    }

    private double fill(int c, int from, int to) {
        double[] coordinates = centroids[c].coordinates();
        float[] part = table[c / stride];
        int lane = c % stride;
        double squares = 0;
        for (int j = from; j < to; j++) {
            double z = (coordinates[j] - frame.centre[j]) * frame.gains[j];
            part[j * stride + lane] = (float) (-2 * z);
            squares += z * z;
        }
        return squares;
    }
}
