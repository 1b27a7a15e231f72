package howdah.math.matrix;

import java.util.Arrays;
import java.util.SplittableRandom;

/** The size of a product, estimated by joining the samples of A and B on the inner index. */
public final class Workload {
    /** A row of B that its sample meets this often is a hub, and is weighed on its own. */
    private static final int HUB = 3;

    private final Sketch a;
    private final Sketch b;

    /** For each sampled entry of A, where its row begins in the sample of B, and how often it is there. */
    private final int[] firstMatch;

    private final int[] matches;
    private final long pairs;

    /** The columns of {@code a} and the rows of {@code b} are the same in number. */
    public Workload(Sketch a, Sketch b) {
        this.a = a;
        this.b = b;
        firstMatch = new int[a.sample().length];
        matches = new int[firstMatch.length];
        long total = 0;
        for (int at = 0; at < matches.length; at++) {
            int inner = Keys.column(a.sample()[at]);
            int first = Keys.search(b.sample(), Keys.of(inner, 0));
            if (first < b.sample().length && Keys.row(b.sample()[first]) == inner) {
                firstMatch[at] = first;
                matches[at] = Keys.search(b.sample(), Keys.of(inner + 1, 0)) - first;
                total += matches[at];
            }
        }
        pairs = total;
    }

    public Sketch a() {
        return a;
    }

    public Sketch b() {
        return b;
    }

    public double products() {
        return pairs * a.weight() * b.weight();
    }

    /** The entries of C if the products fell on its cells at random. Structure makes them fewer. */
    public double entries() {
        double cells = Math.max(1, (double) a.rows() * b.columns());
        return -cells * Math.expm1(-products() / cells);
    }

    /** A count that the entries of C are all but certain to stay below. */
    public double mostEntries() {
        return Math.min((double) a.rows() * b.columns(), (4.0 * pairs + 16) * a.weight() * b.weight());
    }

    /** The ascending keys of the cells of C on which some products, drawn at random, fall. */
    public long[] probes(int most) {
        long[] keys = new long[(int) Math.min(most, pairs)];
        SplittableRandom random = new SplittableRandom(0);
        long before = 0;
        for (int probe = 0, at = 0; probe < keys.length; probe++) {
            long pair = random.nextLong(pairs * probe / keys.length, pairs * (probe + 1) / keys.length);
            while (before + matches[at] <= pair) {
                before += matches[at++];
            }
            long partner = b.sample()[firstMatch[at] + (int) (pair - before)];
            keys[probe] = Keys.of(Keys.row(a.sample()[at]), Keys.column(partner));
        }
        Arrays.sort(keys);
        return keys;
    }

    /** The products of the dense kernel, zeros included. It passes over empty rows, but not over empty columns. */
    double denseProducts() {
        return a.filledRows() * b.filledRows() * b.columnSpan();
    }

    /** Cuts the rows of A into slices by the work that they cause. */
    Axis balanceRows(int slices) {
        // A chance meeting with a short row says nothing about that row, so all short rows count as their mean.
        double light = 0;
        for (int count : matches) {
            light += count < HUB ? count : 0;
        }
        double[] work = new double[matches.length];
        for (int at = 0; at < work.length; at++) {
            work[at] = 1 + b.weight() * (matches[at] < HUB ? light / work.length : matches[at]);
        }
        return Axis.tapered(a.sampledRows(), work, slices, a.rows());
    }
}
