package howdah.math.kmeans;

import java.util.Arrays;

/** Says when the centroids have settled. Under either rule, they have once none moves at all. */
@FunctionalInterface
public interface StopRule {
    boolean holds(Move move);

    /** scikit-learn's: the summed squared shift is at most this share of the columns' mean variance. */
    static StopRule tolerance(double share, Space space, Spread spread) {
        double limit = share * space.variance(spread);
        return move -> Arrays.stream(move.shifts()).sum() <= limit;
    }

    /** No centroid moved this far. */
    static StopRule maxShift(double length, Space space) {
        return move -> move.largestShift() == 0 || space.length(move.largestShift()) < length;
    }
}
