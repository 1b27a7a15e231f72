package howdah.math.seeding;

import howdah.math.kmeans.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Draws a weighted sample in one pass, by priority sampling (Duffield, Lund and Thorup). A point's priority is its
 * importance over a uniform number, and the highest priorities stay. With τ the highest one that left, a point stayed
 * with probability min(1, importance / τ), and its weight is divided by that. So sums over the sample are unbiased.
 */
public final class Sampler {
    private final int capacity;
    private final SplittableRandom random;
    private final List<Entry> entries = new ArrayList<>();
    private double threshold;
    private double seenWeight;
    private double seenRemoteness;

    private record Entry(Pick pick, double importance, double priority) {}

    public Sampler(int capacity, long seed) {
        this.capacity = capacity;
        random = new SplittableRandom(seed);
    }

    /** Offers points by their weight alone. */
    public void add(Points points) {
        for (int row = 0; row < points.count(); row++) {
            offer(points, row, points.weight(row));
        }
    }

    /**
     * Offers points with a leaning to the remote ones, so that a small, far cluster survives. One third of the importance
     * goes by weight, one by remoteness within the block, and one by remoteness among all points so far.
     */
    public void add(Points points, double[] remoteness) {
        double weight = 0;
        double total = Double.MIN_NORMAL;
        for (int row = 0; row < points.count(); row++) {
            remoteness[row] = remoteness[row] < 1e200 ? remoteness[row] : 1e200;
            weight += points.weight(row);
            total += points.weight(row) * remoteness[row];
        }
        seenWeight += weight;
        seenRemoteness += total;
        double leaning = Math.min(1e100, weight / total + seenWeight / seenRemoteness);
        for (int row = 0; row < points.count(); row++) {
            offer(points, row, points.weight(row) * (1 + leaning * remoteness[row]));
        }
    }

    /** The sample, in the order of the input. If every point fitted, each has its own weight. */
    public List<Pick> picks() {
        prune();
        return entries.stream()
                .map(entry ->
                        new Pick(entry.pick.point(), entry.pick.weight() * Math.max(1, threshold / entry.importance)))
                .toList();
    }

    private void offer(Points points, int row, double importance) {
        double uniform = 1 - random.nextDouble();
        if (importance > threshold * uniform) {
            entries.add(new Entry(new Pick(points.row(row), points.weight(row)), importance, importance / uniform));
            if (entries.size() > capacity + capacity / 2) {
                prune();
            }
        }
    }

    private void prune() {
        if (entries.size() > capacity) {
            double[] priorities = entries.stream().mapToDouble(Entry::priority).toArray();
            Arrays.sort(priorities);
            threshold = priorities[priorities.length - capacity - 1];
            entries.removeIf(entry -> entry.priority <= threshold);
        }
    }
}
