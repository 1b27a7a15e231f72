package howdah.math.seeding;

import howdah.math.Parallel;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Nearest;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Screen;
import howdah.math.kmeans.Space;
import java.util.Arrays;
import java.util.List;

/**
 * Rousseeuw's silhouette: the weighted mean over points of (b - a) / max(a, b), where a is a point's mean distance to
 * the others of its cluster, and b that to the nearest other cluster. It needs all pairs, so it thins the sample first.
 */
public final class Silhouette {
    private static final int MOST_POINTS = 2000;
    private static final int LEAST_POINTS = 500;

    /** The coordinates that measuring all pairs may visit. */
    private static final double WORK = 2e8;

    private final Sample sample;
    private final List<Pick> picks;
    private final int threads;

    /** The lower triangle of the distances. */
    private final double[][] pairs;

    public Silhouette(Sample sample, int threads) {
        this.sample = sample;
        this.threads = threads;
        double affordable = Math.sqrt(
                2 * WORK * sample.workload().points() / sample.workload().values());
        picks = sample.thin((int) Math.max(LEAST_POINTS, Math.min(MOST_POINTS, affordable)));
        pairs = new double[picks.size()][];
        Space space = sample.space();
        Parallel.forEach(pairs.length, threads, (worker, i) -> {
            Centroid point = space.at(picks.get(i).point(), 0);
            pairs[i] = new double[i];
            Arrays.setAll(
                    pairs[i],
                    j -> space.shownDistance(space.distance(picks.get(j).point(), 0, point)));
        });
    }

    public double of(Centroid[] centroids) {
        Nearest nearest = new Nearest(new Screen(sample.frame(), centroids));
        List<Points> blocks = Pick.blocks(picks);
        int[] labels = blocks.stream()
                .flatMapToInt(block -> Arrays.stream(nearest.label(block)))
                .toArray();
        double[] weights = picks.stream().mapToDouble(Pick::weight).toArray();
        double[] scores = new double[labels.length];
        Parallel.forEach(
                labels.length,
                threads,
                (worker, i) -> scores[i] = weights[i] * of(i, labels, weights, centroids.length));
        return Arrays.stream(scores).sum() / Arrays.stream(weights).sum();
    }

    /** A point that is alone in its cluster, or has no other cluster, scores 0. */
    private double of(int i, int[] labels, double[] weights, int k) {
        double[] totals = new double[k];
        double[] masses = new double[k];
        for (int j = 0; j < labels.length; j++) {
            if (j != i) {
                totals[labels[j]] += weights[j] * (j < i ? pairs[i][j] : pairs[j][i]);
                masses[labels[j]] += weights[j];
            }
        }
        double a = totals[labels[i]] / masses[labels[i]];
        double b = Double.POSITIVE_INFINITY;
        for (int c = 0; c < k; c++) {
            b = c != labels[i] && masses[c] > 0 ? Math.min(b, totals[c] / masses[c]) : b;
        }
        double score = (b - a) / Math.max(a, b);
        return Double.isNaN(score) ? 0 : score;
    }
}
