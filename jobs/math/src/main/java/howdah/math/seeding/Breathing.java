package howdah.math.seeding;

import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Lloyd;
import howdah.math.kmeans.Move;
import howdah.math.kmeans.Workload;
import java.util.SplittableRandom;

/**
 * Finds good centroids for a sample: k-means++, then Fritzke's breathing k-means. A breath adds some centroids where
 * the error is largest, lets all settle, and removes as many where they help least. Breaths that gain nothing make the
 * next ones shallower. While it costs little, the whole search starts again and the best result is kept.
 */
public final class Breathing {
    /** An iteration or a breath that lowers the error by less than this share has gained nothing. */
    private static final double GAIN = 1e-4;

    private static final int MOST_ITERATIONS = 60;
    private static final int MOST_STARTS = 8;

    /** A new start is made only within this share of the budget. */
    private static final double RESTART_SHARE = 0.125;

    private final Sample sample;
    private final int k;
    private final SplittableRandom random;
    private final double budget;
    private final int threads;
    private double spent;

    /** Centroids, and their error on the sample. */
    public record Result(Centroid[] centroids, double error) {}

    private Breathing(Sample sample, int k, long seed, double budget, int threads) {
        this.sample = sample;
        this.k = k;
        this.random = new SplittableRandom(seed);
        this.budget = budget;
        this.threads = threads;
    }

    /** Searches for about {@code budget} counted seconds at most. The sample must have k distinct points. */
    public static Result search(Sample sample, int k, long seed, double budget, int threads) {
        Breathing search = new Breathing(sample, k, seed, budget, threads);
        Survey best = search.start();
        for (int start = 1; start < MOST_STARTS && best.error() > 0 && search.spent < RESTART_SHARE * budget; start++) {
            Survey other = search.start();
            best = other.error() < best.error() ? other : best;
        }
        return new Result(best.centroids, best.error());
    }

    private Survey start() {
        Workload workload = sample.workload();
        double trialSeconds = workload.iterationSeconds(k) + 1e-9 * workload.points() * k;
        int trials = (int) Math.max(1, Math.min(2 + StrictMath.log(k), budget / 8 / trialSeconds));
        spent += (trials + 1) * trialSeconds;
        Survey best = settle(PlusPlus.fill(sample, new Centroid[k], trials, random, threads));
        Survey current = best;
        for (int depth = Math.min(k - 1, Math.max(5, k / 10)); depth > 0 && best.error() > 0 && spent < budget; ) {
            current = settle(settle(current.breatheIn(depth)).breatheOut(depth));
            if (current.error() >= (1 - GAIN) * best.error()) {
                depth -= 1 + depth / 6;
            }
            best = current.error() < best.error() ? current : best;
        }
        return best;
    }

    /** Iterates while that gains. No one descent may take more than an eighth of the budget. */
    private Survey settle(Centroid[] start) {
        Lloyd lloyd = new Lloyd(sample.frame(), sample.tiles(), sample.workload(), start, threads);
        Move move = lloyd.iterate();
        for (int iteration = 1; iteration < MOST_ITERATIONS && move.largestShift() > 0; iteration++) {
            double before = move.error();
            move = lloyd.iterate();
            if (move.error() >= (1 - GAIN) * before || lloyd.seconds() > budget / 8) {
                break;
            }
        }
        spent += lloyd.seconds() + sample.workload().iterationSeconds(start.length);
        return new Survey(sample, move.centroids(), random, threads);
    }
}
