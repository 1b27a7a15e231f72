package howdah.load;

import howdah.io.run.Run;
import howdah.math.Refusal;
import howdah.math.kmeans.Spread;
import howdah.math.kmeans.Workload;
import howdah.math.seeding.KRange;
import java.util.Locale;

/** What k-means refuses to try. */
final class PointLimits {
    private static final int MOST_CANDIDATES = 200;
    private static final long LEAST_MEMORY = 16L << 20;
    private static final long MOST_COORDINATES = 1L << 28;
    private static final double MOST_WEIGHT = 1e50;
    private static final double MOST_SUM = 1e307;

    private PointLimits() {}

    static void check(KRange range) {
        if (range.count() > MOST_CANDIDATES) {
            throw new Refusal("k = " + range.low() + ".." + range.high() + " has more than " + MOST_CANDIDATES
                    + " candidates. Choose a narrower range.");
        }
    }

    /** Every task holds all centroids, as dense rows. The additions stand for what it holds for a row or a column. */
    static void check(Run run, int k, long dimensions) {
        long coordinates = (k + 4L) * (dimensions + 16);
        long most = Math.min(MOST_COORDINATES, Math.max(LEAST_MEMORY, run.memory()) / Workload.BYTES_PER_COORDINATE);
        if (coordinates > most) {
            String memory = String.format(
                    Locale.ROOT,
                    ", or give Howdah a heap of %,d MB (HOWDAH_OPTS=-Xmx..., or launcher-memory on a cluster)",
                    ((2 * coordinates * Workload.BYTES_PER_COORDINATE) >> 20) + 128);
            throw new Refusal(String.format(
                    Locale.ROOT,
                    "%,d centroids of %,d columns are too many: (k + 4) x (columns + 16) is %,d, and the limit is %,d."
                            + " Choose a smaller k or fewer columns%s.",
                    k,
                    dimensions,
                    coordinates,
                    most,
                    coordinates <= MOST_COORDINATES ? memory : ""));
        }
    }

    static void check(String input, Spread spread, boolean clustered) {
        if (clustered && spread.weight() == 0) {
            throw new Refusal("Every point of " + input + " has the weight 0. Choose another weight column.");
        }
        if (!(spread.weight() <= MOST_WEIGHT)) {
            throw new Refusal("The weights of " + input + " add up to more than 1e50. Divide them by a constant.");
        }
        for (int j = 0; j < spread.reaches().length; j++) {
            if (!(spread.reaches()[j] * Math.max(1, spread.weight()) <= MOST_SUM)) {
                throw new Refusal("Coordinate " + (j + 1) + " of " + input + " or of its centroids is so large that"
                        + " its sum could overflow float64. Remove such values, or divide them by a constant.");
            }
        }
    }
}
