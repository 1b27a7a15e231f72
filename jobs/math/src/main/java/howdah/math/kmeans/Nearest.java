package howdah.math.kmeans;

import static howdah.math.kmeans.Kernel.GROUP;
import static howdah.math.kmeans.Kernel.TILE;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One thread's search for nearest centroids. The answer is always that of {@link Space#distance}, with ties going to
 * the lowest index: whatever the {@link Screen} cannot rule out is measured in float64.
 */
public final class Nearest {
    private final Screen screen;
    private final int k;
    private final float[] scores;
    private final float[] biases;
    private final float[] norms = new float[TILE];
    private final int[] least = new int[TILE];
    private final int[] second = new int[TILE];
    private final int[] winners = new int[TILE];
    private float[] tile = {};
    private int[] offsets = {};
    private int[] everyRow = {};
    private float error;

    /** Hears of a point and a centroid. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int row, int centroid, double distance);
    }

    public Nearest(Screen screen) {
        this.screen = screen;
        k = screen.centroids.length;
        scores = new float[screen.norms.length * TILE];
        biases = new float[screen.norms.length];
    }

    /** One search for each thread. */
    public static Nearest[] each(int threads, Screen screen) {
        Nearest[] searches = new Nearest[threads];
        Arrays.setAll(searches, thread -> new Nearest(screen));
        return searches;
    }

    /** The nearest centroid of every point. */
    public int[] label(Points points) {
        int[] labels = new int[points.count()];
        label(points, labels, new double[0]);
        return labels;
    }

    /** Labels every point. */
    public void label(Points points, int[] labels, double[] margins) {
        label(points, everyRow(points), points.count(), labels, margins);
    }

    /**
     * Labels the first {@code count} of these rows. Unless {@code margins} is empty, it receives a length by which every
     * other centroid is at least further from the point.
     */
    void label(Points points, int[] rows, int count, int[] labels, double[] margins) {
        for (int from = 0; from < count; from += TILE) {
            int size = Math.min(TILE, count - from);
            score(points, rows, from, size);
            screen.kernel.rank(scores, k, least, second, winners);
            decide(points, rows, from, size, labels, margins);
        }
    }

    /** Visits each point with every centroid that is closer to it than its limit. */
    public void closer(Points points, double[] limits, Visitor visitor) {
        float[] bounds = new float[TILE];
        for (int from = 0; from < points.count(); from += TILE) {
            int size = Math.min(TILE, points.count() - from);
            score(points, everyRow(points), from, size);
            for (int p = 0; p < size; p++) {
                boolean overflowed = !Float.isFinite(norms[p]);
                bounds[p] =
                        overflowed ? Float.NaN : Math.nextUp((float) (limits[from + p] / screen.unit / screen.unit));
            }
            for (int c = 0; c < k; c++) {
                for (int p = 0; p < size; p++) {
                    if (!(scores[c * TILE + p] > bounds[p])) {
                        double distance = screen.space.distance(points, from + p, screen.centroids[c]);
                        if (distance < limits[from + p]) {
                            visitor.visit(from + p, c, distance);
                        }
                    }
                }
            }
        }
    }

    private void decide(Points points, int[] rows, int from, int size, int[] labels, double[] margins) {
        float slack = 2 * error / (1 - error);
        for (int p = 0; p < size; p++) {
            int row = rows[from + p];
            float near =
                    Float.intBitsToFloat(least[p]) + slack * (norms[p] + screen.norms[winners[p]]) + 2 * Screen.FLOOR;
            float far = Float.intBitsToFloat(second[p]);
            if (far > near) {
                labels[row] = winners[p];
                if (margins.length > 0) {
                    margins[row] = margin(near, far) * screen.unit;
                }
            } else {
                settle(points, row, p, near, labels, margins);
            }
        }
    }

    /** Measures every centroid whose score is within the limit. After an overflow that is all of them. */
    private void settle(Points points, int row, int p, float limit, int[] labels, double[] margins) {
        double near = Double.POSITIVE_INFINITY;
        double far = Double.POSITIVE_INFINITY;
        float unmeasured = Float.POSITIVE_INFINITY;
        labels[row] = 0;
        for (int c = 0; c < k; c++) {
            float score = scores[c * TILE + p];
            if (score > limit) {
                unmeasured = score < unmeasured ? score : unmeasured;
                continue;
            }
            double distance = screen.space.distance(points, row, screen.centroids[c]);
            far = Math.min(far, Math.max(near, distance));
            if (distance < near) {
                near = distance;
                labels[row] = c;
            }
        }
        if (margins.length > 0) {
            margins[row] = margin(near, Math.min(far, unmeasured * screen.unit * screen.unit));
        }
    }

    private static double margin(double near, double far) {
        return Math.sqrt(far) * (1 - 1e-9) - Math.sqrt(near);
    }

    private void score(Points points, int[] rows, int from, int size) {
        if (points.sparse()) {
            scoreSparse(points, rows, from, size);
            return;
        }
        if (tile.length == 0) {
            tile = new float[points.width() * TILE];
            error = Screen.error(points.width());
            for (int c = 0; c < k; c++) {
                biases[c] = screen.norms[c] * (1 - error) - Screen.FLOOR;
            }
        }
        for (int p = 0; p < size; p++) {
            pack(points.values(), rows[from + p] * points.width(), p);
        }
        screen.kernel.norms(tile, 1 - error, norms);
        for (int group = 0; group < screen.table.length; group++) {
            screen.kernel.score(tile, norms, screen.table[group], biases, group * GROUP, scores);
        }
    }

    private void pack(double[] values, int from, int p) {
        double[] centre = screen.centre;
        double[] gains = screen.gains;
        for (int j = 0; j < centre.length; j++) {
            tile[j * TILE + p] = (float) ((values[from + j] - centre[j]) * gains[j]);
        }
    }

    /** Sparse points go one at a time, with the centroids in the lanes, and {@code biases} holds the dot products. */
    private void scoreSparse(Points points, int[] rows, int from, int size) {
        int longest = 0;
        for (int p = 0; p < size; p++) {
            longest = Math.max(longest, points.start(rows[from + p] + 1) - points.start(rows[from + p]));
        }
        if (tile.length < longest) {
            tile = new float[longest];
            offsets = new int[longest];
        }
        error = Screen.error(longest);
        for (int p = 0; p < size; p++) {
            int start = points.start(rows[from + p]);
            int count = points.start(rows[from + p] + 1) - start;
            float norm = 0;
            for (int i = 0; i < count; i++) {
                int column = points.columns()[start + i];
                tile[i] = (float) (points.values()[start + i] * screen.gains[column]);
                offsets[i] = column * screen.stride;
                norm += tile[i] * tile[i];
            }
            for (int first = 0; first < k; first += TILE) {
                screen.kernel.dots(tile, offsets, count, screen.table[0], first, biases);
            }
            norms[p] = norm * (1 - error);
            for (int c = 0; c < k; c++) {
                scores[c * TILE + p] = biases[c] + (norms[p] + screen.norms[c] * (1 - error) - Screen.FLOOR);
            }
        }
    }

    private int[] everyRow(Points points) {
        if (everyRow.length < points.count()) {
            everyRow = IntStream.range(0, points.count()).toArray();
        }
        return everyRow;
    }
}
