package howdah.math.seeding;

import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Workload;
import java.util.ArrayList;
import java.util.List;

/** Chooses k and the first centroids, with an effort in proportion to the rest of the run. */
public record Seeding(Centroid[] centroids, List<Candidate> candidates) {
    /** How one k did. The error is an estimate for all the data, as users see it. */
    public record Candidate(int k, double sse, double silhouette) {}

    /** The sample must have as many distinct points as the highest k. The highest silhouette wins, then the lowest k. */
    public static Seeding of(Sample sample, Workload all, KRange range, long seed, int threads) {
        List<Candidate> candidates = new ArrayList<>();
        Candidate best = new Candidate(range.low(), 0, Double.NEGATIVE_INFINITY);
        if (range.count() > 1) {
            Silhouette silhouette = new Silhouette(sample, threads);
            double budget = budget(all, range.high()) / range.count();
            for (int k = range.low(); k <= range.high(); k++) {
                Breathing.Result result = Breathing.search(sample, k, seed, budget, threads);
                double sse = sample.space().shownError(result.error());
                Candidate candidate = new Candidate(k, sse, silhouette.of(result.centroids()));
                candidates.add(candidate);
                best = candidate.silhouette > best.silhouette ? candidate : best;
            }
        }
        return new Seeding(
                Breathing.search(sample, best.k, seed, budget(all, best.k), threads)
                        .centroids(),
                candidates);
    }

    /** About what starting, parsing and the few iterations that are left after a good seeding cost. */
    private static double budget(Workload all, int k) {
        return 0.8 + 1e-8 * all.values() + 3 * all.iterationSeconds(k);
    }
}
