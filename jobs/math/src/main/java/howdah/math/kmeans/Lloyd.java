package howdah.math.kmeans;

import howdah.math.Parallel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lloyd's iterations on points in memory, with the results of the plain algorithm at a part of its cost.
 *
 * <p>Each point has a margin, by which every other centroid is further away than its own. Moves of the centroids use
 * the margin up, and only then is the point looked at again (Hamerly's bound). Only points that change cluster touch
 * the sums. Threads label by blocks and sum by clusters, so every sum takes its points in their order.
 */
public final class Lloyd {
    /** A cluster whose error falls to this share of its peak has lost digits to subtraction, and is summed afresh. */
    private static final double COLLAPSE = 1e-9;

    private static final int[] NO_CHANGES = {};

    private final Space space;
    private final Workload workload;
    private final int threads;
    private final Block[] blocks;
    private final Sums sums;
    private final double[] peaks;

    /** For each cluster, how much of its points' margins the last move may have used. */
    private final double[] wear;

    private Centroid[] centroids;
    private boolean started;
    private double seconds;

    private static final class Block {
        final Points points;
        int[] labels = {};
        double[] margins = {};

        /** The points that the last labelling moved: a row, then its former cluster. */
        int[] changes = NO_CHANGES;

        int screened;

        Block(Points points) {
            this.points = points;
        }
    }

    public Lloyd(Space space, List<Points> points, Workload workload, Centroid[] start, int threads) {
        this.space = space;
        this.workload = workload;
        this.threads = threads;
        blocks = points.stream().map(Block::new).toArray(Block[]::new);
        centroids = start;
        sums = new Sums(space, start.length);
        peaks = new double[start.length];
        wear = new double[start.length];
    }

    /** The work so far, in the counted seconds of {@link Workload}. */
    public double seconds() {
        return seconds;
    }

    public Sums sums() {
        return sums;
    }

    /** Gives each point to its nearest centroid, then moves the centroids. */
    public Move iterate() {
        label();
        sum(!started);
        if (IntStream.range(0, peaks.length).anyMatch(c -> sums.error(c) < COLLAPSE * peaks[c])) {
            sum(true);
        }
        started = true;
        Move move = sums.move(centroids, threads);
        centroids = move.centroids();
        wear(move.shifts());
        return move;
    }

    /** Measures the centroids as they are, point by point. No iteration may follow. */
    public Fit finish() {
        label();
        Fit[] fits = new Fit[Math.min(blocks.length, 64)];
        Parallel.forEach(fits.length, threads, (worker, stripe) -> {
            Fit fit = Fit.none(centroids.length);
            for (int b = stripe; b < blocks.length; b += fits.length) {
                measure(blocks[b], fit);
            }
            fits[stripe] = fit;
        });
        Fit all = Fit.none(centroids.length);
        Arrays.stream(fits).forEach(all::add);
        return all;
    }

    private void measure(Block block, Fit fit) {
        for (int row = 0; row < block.labels.length; row++) {
            fit.add(space, block.points, row, centroids, block.labels[row]);
        }
    }

    private void label() {
        Nearest[] searches = Nearest.each(threads, new Screen(space, centroids, workload));
        int longest = Arrays.stream(blocks)
                .mapToInt(block -> block.points.count())
                .max()
                .orElse(0);
        int[][] rows = new int[threads][longest];
        int[][] changes = new int[threads][2 * longest];
        Parallel.forEach(blocks.length, threads, (worker, b) -> {
            Block block = blocks[b];
            if (started) {
                relabel(block, searches[worker], rows[worker], changes[worker]);
            } else {
                block.screened = block.points.count();
                block.labels = new int[block.screened];
                block.margins = new double[block.screened];
                searches[worker].label(block.points, block.labels, block.margins);
            }
        });
        seconds += workload.moveSeconds(centroids.length) + 1e-9 * workload.points();
        for (Block block : blocks) {
            seconds += workload.screenSeconds(block.screened, centroids.length);
        }
    }

    private void relabel(Block block, Nearest search, int[] rows, int[] changes) {
        int[] labels = block.labels;
        int count = doubtful(labels, block.margins, rows);
        for (int i = 0; i < count; i++) {
            changes[2 * i + 1] = labels[rows[i]];
        }
        search.label(block.points, rows, count, labels, block.margins);
        block.screened = count;
        block.changes = changed(labels, rows, count, changes);
    }

    /** Wears the margins down, and lists the rows that have none left. No branch: it could not be predicted. */
    private int doubtful(int[] labels, double[] margins, int[] rows) {
        int count = 0;
        for (int row = 0; row < labels.length; row++) {
            double margin = margins[row] - wear[labels[row]];
            margins[row] = margin;
            rows[count] = row;
            long bits = Double.doubleToRawLongBits(margin);
            count += (int) ((bits | (bits - 1)) >>> 63); // 1 if the margin is 0 or less.
        }
        return count;
    }

    private static int[] changed(int[] labels, int[] rows, int count, int[] changes) {
        int length = 0;
        for (int i = 0; i < count; i++) {
            int former = changes[2 * i + 1];
            changes[length] = rows[i];
            changes[length + 1] = former;
            length += 2 * (-(former ^ labels[rows[i]]) >>> 31); // 2 if they differ.
        }
        return length == 0 ? NO_CHANGES : Arrays.copyOf(changes, length);
    }

    private void sum(boolean afresh) {
        int k = centroids.length;
        long count = afresh
                ? workload.points()
                : Arrays.stream(blocks).mapToLong(block -> block.changes.length).sum();
        seconds += workload.sumSeconds((double) count);
        int ranges = count < 4096 ? 1 : Math.min(threads, k);
        Parallel.forEach(ranges, threads, (worker, range) -> {
            int low = (int) ((long) k * range / ranges);
            int high = (int) ((long) k * (range + 1) / ranges);
            for (int c = low; c < high && afresh && started; c++) {
                sums.clear(c);
            }
            for (Block block : blocks) {
                if (afresh) {
                    addAll(block, low, high);
                } else {
                    applyChanges(block, low, high);
                }
            }
        });
        Arrays.setAll(peaks, c -> afresh ? sums.error(c) : Math.max(peaks[c], sums.error(c)));
    }

    private void addAll(Block block, int low, int high) {
        for (int row = 0; row < block.labels.length; row++) {
            int label = block.labels[row];
            if (label >= low && label < high) {
                sums.add(block.points, row, label, centroids[label], 1);
            }
        }
    }

    private void applyChanges(Block block, int low, int high) {
        int[] changes = block.changes;
        for (int at = 0; at < changes.length; at++) {
            int row = changes[at & ~1];
            boolean leaves = (at & 1) == 1;
            int cluster = leaves ? changes[at] : block.labels[row];
            if (cluster >= low && cluster < high) {
                sums.add(block.points, row, cluster, centroids[cluster], leaves ? -1 : 1);
            }
        }
    }

    /** A point's own centroid may have left it by its shift, and another come closer by the largest other shift. */
    private void wear(double[] shifts) {
        double[] sorted = Arrays.copyOf(shifts, shifts.length + 1);
        Arrays.sort(sorted);
        double largest = sorted[shifts.length];
        double next = sorted[shifts.length - 1];
        Arrays.setAll(wear, c -> (Math.sqrt(shifts[c]) + Math.sqrt(shifts[c] < largest ? largest : next)) * (1 + 1e-9));
    }
}
