package howdah.math.kmeans;

import static howdah.math.kmeans.Kernel.TILE;

import java.util.Arrays;

/** Maps a space to float32: y = (x - centre) gain. Rounding errors grow with |y|, so the centre is among the points. */
public final class Frame {
    /** The largest coordinate becomes about 2^46, so that no sum of squares overflows. */
    private static final int EXPONENT = 46;

    private static final int CENTRE_VOTERS = 7;

    final Space space;
    final boolean sparse;
    final double[] centre;
    final double[] gains;

    /** The length in the space of 1 in the frame. */
    final double unit;

    /** A frame around these centroids. {@code work}, the multiply-adds that it is likely to see, picks the kernel. */
    public Frame(Space space, boolean sparse, Centroid[] around, double work) {
        this.space = space;
        this.sparse = sparse;
        Warmup.expect(work);
        centre = sparse ? new double[space.dimensions()] : median(around);
        unit = Math.scalb(1.0, space.exponent - EXPONENT);
        gains = new double[centre.length];
        Arrays.setAll(gains, j -> space.scale[j] / unit);
    }

    public Space space() {
        return space;
    }

    public Tiles pack(Points points) {
        return pack(points, new float[0]);
    }

    /** Packs into the spare array if it has room. */
    Tiles pack(Points points, float[] spare) {
        int padded = (points.count() + TILE - 1) / TILE * TILE;
        int length = sparse ? points.size() : padded * points.width();
        float[] values = spare.length >= length ? spare : new float[length];
        float[] norms = new float[padded];
        if (sparse) {
            return packSparse(points, values, norms);
        }
        float error = error(points.width());
        for (int first = 0; first < padded; first += TILE) {
            packTile(points, first, values, norms, 1 - error);
        }
        return new Tiles(points, values, norms, error);
    }

    /** ε for this many terms: a rounding for each term of y·z and of |y|², and twenty more. */
    static float error(int terms) {
        float first = (terms + 10) * 0x1p-23f;
        return first < 0.04f ? first * (1 + first) : Float.NaN; // With NaN the screen rules nothing out.
    }

    private void packTile(Points points, int first, float[] tiles, float[] norms, float keep) {
        double[] values = points.values();
        int width = centre.length;
        for (int row = first; row < Math.min(first + TILE, points.count()); row++) {
            float norm = 0;
            for (int j = 0, from = row * width, to = first * width + row - first; j < width; j++) {
                float y = (float) ((values[from + j] - centre[j]) * gains[j]);
                tiles[to + j * TILE] = y;
                norm += y * y;
            }
            norms[row] = norm * keep;
        }
    }

    private Tiles packSparse(Points points, float[] values, float[] norms) {
        int longest = 0;
        for (int row = 0; row < points.count(); row++) {
            longest = Math.max(longest, points.start(row + 1) - points.start(row));
        }
        float error = error(longest);
        for (int row = 0; row < points.count(); row++) {
            float norm = 0;
            for (int at = points.start(row), end = points.start(row + 1); at < end; at++) {
                values[at] = (float) (points.values()[at] * gains[points.columns()[at]]);
                norm += values[at] * values[at];
            }
            norms[row] = norm * (1 - error);
        }
        return new Tiles(points, values, norms, error);
    }

    /** The median of a few: unlike their mean, it stays among the points when one of them is far away. */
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
