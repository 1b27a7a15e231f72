package howdah.math.kmeans;

import static howdah.math.kmeans.Kernel.FLOOR;
import static howdah.math.kmeans.Kernel.GROUP;
import static howdah.math.kmeans.Kernel.TILE;

import java.util.Arrays;

/**
 * One thread's search for nearest centroids. The answer is always that of {@link Space#distance}, with ties going to
 * the lowest index: whatever the {@link Screen} cannot rule out is measured in float64.
 */
public final class Nearest {
    private static final double[] UNWANTED = {};

    private final Screen screen;
    private final Frame frame;
    private final int k;
    private final float[] scores;
    private final float[] biases;
    private final float[] dots;
    private final float[] limits = new float[TILE];
    private final float[] seconds = new float[TILE];
    private final int[] winners = new int[TILE];
    private float[] spare = {};
    private Kernel kernel = Warmup.kernel();

    /** Hears of a point and a centroid. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int row, int centroid, double distance);
    }

    public Nearest(Screen screen) {
        this.screen = screen;
        frame = screen.frame;
        k = screen.centroids.length;
        scores = new float[screen.norms.length * TILE];
        biases = new float[screen.norms.length];
        dots = new float[screen.norms.length];
    }

    /** One search for each thread. */
    public static Nearest[] each(int threads, Screen screen) {
        Nearest[] searches = new Nearest[threads];
        Arrays.setAll(searches, thread -> new Nearest(screen));
        return searches;
    }

    /** The nearest centroid of every point, for a block that is seen only once. */
    public int[] label(Points points) {
        Tiles tiles = frame.pack(points, spare);
        spare = tiles.values();
        int[] labels = new int[points.count()];
        label(tiles, labels);
        return labels;
    }

    void label(Tiles tiles, int[] labels) {
        label(tiles, labels, UNWANTED);
    }

    /** Labels every point. Unless it is empty, {@code runnersUp} receives about its distance to the second nearest. */
    public void label(Tiles tiles, int[] labels, double[] runnersUp) {
        begin(tiles);
        for (int first = 0; first < tiles.points().count(); first += TILE) {
            label(tiles, first, labels, runnersUp);
        }
    }

    /** Visits each point with every centroid that is closer to it than its limit. */
    public void closer(Tiles tiles, double[] distances, Visitor visitor) {
        begin(tiles);
        for (int first = 0; first < tiles.points().count(); first += TILE) {
            score(tiles, first);
            for (int p = 0; p < Math.min(TILE, tiles.points().count() - first); p++) {
                float limit = Math.nextUp((float) (distances[first + p] / frame.unit / frame.unit));
                for (int c = next(p, 0, limit); c < k; c = next(p, c + 1, limit)) {
                    double distance = frame.space.distance(tiles.points(), first + p, screen.centroids[c]);
                    if (distance < distances[first + p]) {
                        visitor.visit(first + p, c, distance);
                    }
                }
            }
        }
    }

    private void label(Tiles tiles, int first, int[] labels, double[] runnersUp) {
        int count = Math.min(TILE, tiles.points().count() - first);
        score(tiles, first);
        boolean sure = kernel.rank(scores, k, tiles.norms(), first, tiles.error(), winners, limits, seconds);
        System.arraycopy(winners, 0, labels, first, count);
        if (!sure || runnersUp.length > 0) {
            for (int p = 0; p < count; p++) {
                double runnerUp = seconds[p] > limits[p]
                        ? seconds[p] * frame.unit * frame.unit
                        : settle(tiles.points(), first + p, p, labels);
                if (runnersUp.length > 0) {
                    runnersUp[first + p] = runnerUp;
                }
            }
        }
    }

    /** Measures every centroid whose score is within the limit, and returns the second least distance. */
    private double settle(Points points, int row, int p, int[] labels) {
        double near = Double.POSITIVE_INFINITY;
        double far = Double.POSITIVE_INFINITY;
        for (int c = next(p, 0, limits[p]); c < k; c = next(p, c + 1, limits[p])) {
            double distance = frame.space.distance(points, row, screen.centroids[c]);
            far = Math.min(far, Math.max(near, distance));
            if (distance < near) {
                near = distance;
                labels[row] = c;
            }
        }
        return far;
    }

    /** The first centroid from this one on that the limit does not rule out, or k. */
    private int next(int p, int from, float limit) {
        for (int c = from; c < k; c++) {
            if (!(scores[c * TILE + p] > limit)) {
                return c;
            }
        }
        return k;
    }

    private void begin(Tiles tiles) {
        kernel = Warmup.kernel();
        for (int c = 0; c < k; c++) {
            biases[c] = screen.norms[c] * (1 - tiles.error()) - FLOOR;
        }
    }

    private void score(Tiles tiles, int first) {
        if (frame.sparse) {
            scoreSparse(tiles, first);
            return;
        }
        for (int group = 0; group < screen.table.length; group++) {
            kernel.score(tiles.values(), tiles.norms(), first, screen.table[group], biases, group * GROUP, scores);
        }
    }

    /** Sparse points go one at a time, with the centroids in the lanes. */
    private void scoreSparse(Tiles tiles, int first) {
        Points points = tiles.points();
        for (int row = first; row < Math.min(first + TILE, points.count()); row++) {
            kernel.dots(
                    tiles.values(), points.columns(), points.start(row), points.start(row + 1), screen.table[0], dots);
            for (int c = 0; c < k; c++) {
                scores[c * TILE + row - first] = dots[c] + (tiles.norms()[row] + biases[c]);
            }
        }
    }
}
