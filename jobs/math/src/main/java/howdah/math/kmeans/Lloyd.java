package howdah.math.kmeans;

import howdah.math.Parallel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lloyd's iterations on points in memory. An iteration screens the float32 tiles, and reads the float64 values only of
 * the points that change cluster. Threads label by blocks and sum by clusters, so every sum takes its points in their
 * order.
 */
public final class Lloyd {
    /** A cluster whose error falls to this share of its peak has lost digits to subtraction, and is summed afresh. */
    private static final double COLLAPSE = 1e-9;

    /** Fewer points than this are not worth sharing out. */
    private static final int FEW = 4096;

    private final Frame frame;
    private final Workload workload;
    private final int threads;
    private final Block[] blocks;
    private final Sums sums;
    private final double[] peaks;

    private final int[][] workspaces;
    private Centroid[] centroids;
    private boolean started;
    private double seconds;

    private static final class Block {
        final Tiles tiles;
        final int[] labels;

        /** The points that the last labelling moved: a row, then its former cluster. */
        int[] changes = {};

        int changed;

        Block(Tiles tiles) {
            this.tiles = tiles;
            labels = new int[tiles.points().count()];
        }
    }

    public Lloyd(Frame frame, List<Tiles> points, Workload workload, Centroid[] start, int threads) {
        this.frame = frame;
        this.workload = workload;
        this.threads = threads;
        blocks = points.stream().map(Block::new).toArray(Block[]::new);
        centroids = start;
        sums = new Sums(frame.space, start.length);
        peaks = new double[start.length];
        int longest = Arrays.stream(blocks)
                .mapToInt(block -> block.labels.length)
                .max()
                .orElse(0);
        workspaces = new int[2 * threads][2 * longest + 2];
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
            fit.add(frame.space, block.tiles.points(), row, centroids, block.labels[row]);
        }
    }

    private void label() {
        Nearest[] searches = Nearest.each(threads, new Screen(frame, centroids));
        Parallel.forEach(blocks.length, threads, (worker, b) -> {
            int[] labels = started ? workspaces[2 * worker] : blocks[b].labels;
            searches[worker].label(blocks[b].tiles, labels);
            if (started) {
                compare(blocks[b], labels, workspaces[2 * worker + 1]);
            }
        });
        seconds += workload.screenSeconds(centroids.length) + workload.moveSeconds(centroids.length);
    }

    private static void compare(Block block, int[] labels, int[] changes) {
        int count = block.labels.length;
        int length = 0;
        for (int row = 0, skip; (skip = Arrays.mismatch(labels, row, count, block.labels, row, count)) >= 0; row++) {
            row += skip;
            changes[length++] = row;
            changes[length++] = block.labels[row];
            block.labels[row] = labels[row];
        }
        block.changed = length / 2;
        block.changes = block.changes.length < length ? new int[length] : block.changes;
        System.arraycopy(changes, 0, block.changes, 0, length);
    }

    private void sum(boolean afresh) {
        int k = centroids.length;
        long count = afresh
                ? workload.points()
                : Arrays.stream(blocks).mapToLong(block -> 2L * block.changed).sum();
        seconds += workload.sumSeconds((double) count);
        int ranges = count < FEW ? 1 : Math.min(threads, k);
        Parallel.forEach(ranges, threads, (worker, range) -> {
            int low = (int) ((long) k * range / ranges);
            int high = (int) ((long) k * (range + 1) / ranges);
            for (int c = low; c < high && afresh && started; c++) {
                sums.clear(c);
            }
            int[] rows = workspaces[2 * worker];
            int[] clusters = workspaces[2 * worker + 1];
            for (Block block : blocks) {
                int length = afresh ? all(block, low, high, rows, clusters) : changes(block, low, high, rows, clusters);
                sums.add(block.tiles.points(), rows, clusters, length, centroids);
            }
        });
        Arrays.setAll(peaks, c -> afresh ? sums.error(c) : Math.max(peaks[c], sums.error(c)));
    }

    /** Lists the points of the clusters in [low, high). */
    private static int all(Block block, int low, int high, int[] rows, int[] clusters) {
        int length = 0;
        for (int row = 0; row < block.labels.length; row++) {
            rows[length] = row;
            clusters[length] = block.labels[row];
            length += within(block.labels[row], low, high);
        }
        return length;
    }

    /** Lists the points that joined one of the clusters in [low, high), and with ~cluster those that left one. */
    private static int changes(Block block, int low, int high, int[] rows, int[] clusters) {
        int length = 0;
        for (int at = 0; at < 2 * block.changed; at += 2) {
            int row = block.changes[at];
            rows[length] = row;
            clusters[length] = ~block.changes[at + 1];
            length += within(block.changes[at + 1], low, high);
            rows[length] = row;
            clusters[length] = block.labels[row];
            length += within(block.labels[row], low, high);
        }
        return length;
    }

    /** 1 or 0, without a branch, which could not be predicted. */
    private static int within(int cluster, int low, int high) {
        return (~(cluster - low) & (cluster - high)) >>> 31;
    }
}
