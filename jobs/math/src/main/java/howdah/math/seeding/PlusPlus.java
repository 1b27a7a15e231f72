package howdah.math.seeding;

import howdah.math.Parallel;
import howdah.math.Refusal;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Nearest;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Screen;
import howdah.math.kmeans.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Greedy k-means++: candidates are drawn by weight × distance to the centroids so far, and of each few the one that
 * lowers the error most is taken. A round adds up to an eighth more centroids, so that k of them cost about 8 ln k
 * sweeps of the sample and not k.
 */
public final class PlusPlus {
    private final Sample sample;
    private final Space space;
    private final List<Points> blocks;
    private final SplittableRandom random;
    private final int threads;
    private final List<Centroid> chosen = new ArrayList<>();

    /** Each point's distance to the nearest chosen centroid. */
    private final double[][] distances;

    private record Candidate(int block, int row, Centroid centroid) {}

    private PlusPlus(Sample sample, SplittableRandom random, int threads) {
        this.sample = sample;
        this.random = random;
        this.threads = threads;
        space = sample.space();
        blocks = sample.blocks();
        distances = new double[blocks.size()][];
        Arrays.setAll(distances, b -> new double[blocks.get(b).count()]);
        Arrays.stream(distances).forEach(block -> Arrays.fill(block, Double.POSITIVE_INFINITY));
    }

    /** Fills the null places among these centroids, each with the best of {@code trials} points of the sample. */
    static Centroid[] fill(Sample sample, Centroid[] places, int trials, SplittableRandom random, int threads) {
        PlusPlus seeding = new PlusPlus(sample, random, threads);
        seeding.take(Arrays.stream(places).filter(place -> place != null).toList());
        int next = seeding.chosen.size();
        while (seeding.chosen.size() < places.length) {
            int have = seeding.chosen.size();
            seeding.round(Math.min(places.length - have, 1 + have / 8), have == 0 ? 1 : trials);
        }
        Centroid[] filled = places.clone();
        for (int c = 0; c < filled.length; c++) {
            filled[c] = filled[c] != null ? filled[c] : seeding.chosen.get(next++);
        }
        return filled;
    }

    /** Moves the centroids of these empty clusters to points of the sample that the others serve badly. */
    public static Centroid[] refill(Sample sample, Centroid[] centroids, int[] empty, long seed) {
        Centroid[] places = centroids.clone();
        Arrays.stream(empty).forEach(c -> places[c] = null);
        return fill(sample, places, 4, new SplittableRandom(seed), 1);
    }

    private void round(int wanted, int trials) {
        Candidate[] candidates = draw(wanted * trials);
        double[] gains = trials > 1 ? gains(candidates) : new double[wanted];
        List<Centroid> taken = new ArrayList<>();
        for (int from = 0; from < candidates.length; from += trials) {
            int best = from;
            for (int trial = from + 1; trial < from + trials; trial++) {
                best = gains[trial] > gains[best] ? trial : best;
            }
            // One that another pick of this round already serves waits for a later round.
            Candidate pick = candidates[best];
            double before = distances[pick.block][pick.row];
            Points block = blocks.get(pick.block);
            if (taken.stream().allMatch(other -> space.distance(block, pick.row, other) >= before)) {
                taken.add(pick.centroid);
            }
        }
        take(taken);
    }

    private Candidate[] draw(int count) {
        double[] ends = new double[(int) sample.workload().points()];
        double total = 0;
        int at = 0;
        for (int b = 0; b < distances.length; b++) {
            for (int row = 0; row < distances[b].length; row++) {
                total += blocks.get(b).weight(row) * (chosen.isEmpty() ? 1 : distances[b][row]);
                ends[at++] = total;
            }
        }
        if (total == 0) {
            throw new Refusal("Only " + chosen.size() + " points are far enough apart to tell them apart in float64."
                    + " Choose a k of at most " + chosen.size() + ".");
        }
        Candidate[] candidates = new Candidate[count];
        int blockRows = distances[0].length;
        for (int i = 0; i < count; i++) {
            int point = firstAbove(ends, random.nextDouble(total));
            int block = point / blockRows;
            candidates[i] = new Candidate(block, point % blockRows, space.at(blocks.get(block), point % blockRows));
        }
        return candidates;
    }

    private static int firstAbove(double[] rising, double value) {
        int found = Arrays.binarySearch(rising, value);
        int at = found < 0 ? -found - 1 : found;
        while (rising[at] <= value) {
            at++;
        }
        return at;
    }

    private double[] gains(Candidate[] candidates) {
        Nearest[] searches =
                searches(Arrays.stream(candidates).map(Candidate::centroid).toList());
        double[][] byBlock = new double[blocks.size()][candidates.length];
        Parallel.forEach(blocks.size(), threads, (worker, b) -> {
            Points block = blocks.get(b);
            searches[worker].closer(
                    sample.tiles().get(b),
                    distances[b],
                    (row, c, distance) -> byBlock[b][c] += block.weight(row) * (distances[b][row] - distance));
        });
        double[] gains = new double[candidates.length];
        for (double[] block : byBlock) {
            Arrays.setAll(gains, c -> gains[c] + block[c]);
        }
        return gains;
    }

    private void take(List<Centroid> centroids) {
        if (!centroids.isEmpty()) {
            Nearest[] searches = searches(centroids);
            Parallel.forEach(
                    blocks.size(),
                    threads,
                    (worker, b) -> searches[worker].closer(
                            sample.tiles().get(b), distances[b], (row, c, distance) -> distances[b][row] = distance));
            chosen.addAll(centroids);
        }
    }

    private Nearest[] searches(List<Centroid> centroids) {
        return Nearest.each(threads, new Screen(sample.frame(), centroids.toArray(Centroid[]::new)));
    }
}
