package howdah.math.matrix;

import howdah.math.Refusal;
import java.util.Locale;
import java.util.function.Function;

/** Chooses the cut. The plan follows from the samples and the wishes alone, so a rerun gives the same bytes. */
public final class Planner {
    /** Plans leave room for two tasks at once, the fewest that use a laptop well. */
    private static final int TASKS_AT_ONCE = 2;

    private static final int MOST_SLICES = 1 << 12;

    /** The sparse kernel does fewer than these before a JVM has compiled the dense one. */
    private static final double LEAST_DENSE_PRODUCTS = 1e8;

    /** The key and the framing of a shuffled block, and what each of its rows adds. */
    private static final int RECORD_BYTES = 56;

    private static final int ROW_BYTES = 8;

    private final Workload work;
    private final Sketch a;
    private final Sketch b;
    private final Wishes wishes;
    private final boolean dense;
    private final double entries;
    private final double arithmetic;
    private final int tasks;

    private Planner(Workload work, Wishes wishes) {
        this.work = work;
        this.a = work.a();
        this.b = work.b();
        this.wishes = wishes;
        double filledIn = work.denseProducts();
        dense = filledIn >= LEAST_DENSE_PRODUCTS && filledIn <= DensePanel.MOST_FILL * work.products();
        entries = work.entries();
        arithmetic = Costs.PRINT * entries
                + (dense ? Costs.DENSE_PRODUCT * filledIn : Costs.SPARSE_PRODUCT * work.products());
        tasks = Costs.tasks(arithmetic + Costs.SCAN * a.entries());
    }

    public static Plan plan(Workload work, Wishes wishes) {
        Planner planner = new Planner(work, wishes);
        if (wishes.method() == Method.AUTO) {
            return planner.cheapest();
        }
        Plan forced = planner.forced();
        if (forced.shuffleBytes() > wishes.shuffleLimit()) {
            long auto = planner.cheapest().shuffleBytes();
            if (forced.shuffleBytes() > 2.0 * auto) {
                throw new Refusal("--method " + wishes.method() + " would shuffle at least "
                        + size(forced.shuffleBytes()) + ", above the shuffle-limit of " + size(wishes.shuffleLimit())
                        + ". Use --method auto, which would shuffle " + (auto == 0 ? "nothing" : size(auto))
                        + (wishes.method() == Method.BLOCK ? ", or a larger --block-size." : "."));
            }
        }
        return forced;
    }

    /** A number of bytes for people, such as 1.5 TiB. */
    public static String size(long bytes) {
        int unit = (Long.SIZE - 1 - Long.numberOfLeadingZeros(bytes | 1)) / 10;
        return unit == 0
                ? bytes + " bytes"
                : String.format(
                        Locale.ROOT, "%.1f %ciB", Math.scalb((double) bytes, -10 * unit), "KMGTPE".charAt(unit - 1));
    }

    /** Keeps B whole if it fits. Otherwise tries ever more slices of its columns, each with the fewest of its rows. */
    private Plan cheapest() {
        Axis allColumns = Axis.whole(b.columns());
        Axis allRows = Axis.whole(b.rows());
        if (fits(allColumns, allRows, true)) {
            return auto(allColumns, allRows, true);
        }
        int[] rows = b.sampledRows();
        int[] columns = b.sampledColumns();
        Footprint whole = Footprint.whole(b, dense);
        int most = (int) Math.min(MOST_SLICES, 16 + 64 * (whole.panelBytes() + whole.taskBytes()) / wishes.memory());
        Plan best = auto(Axis.even(columns, most, b.columns()), Axis.even(rows, most, b.rows()), false);
        boolean found = false;
        for (boolean broadcast : new boolean[] {true, false}) {
            // More slices of the columns are only worth trying if they allow fewer of the rows.
            for (int q = 1, r = most + 1; q <= most && r > 1; q += 1 + q / 4) {
                Axis sliced = Axis.even(columns, q, b.columns());
                int fewest = fewestRowSlices(sliced, rows, r - 1, broadcast);
                if (fewest > 0) {
                    r = fewest;
                    Plan plan = auto(sliced, Axis.even(rows, r, b.rows()), broadcast);
                    best = !found || cost(plan) < cost(best) ? plan : best;
                    found = true;
                }
            }
        }
        return best;
    }

    /** By bisection, or 0 if even the most do not fit. */
    private int fewestRowSlices(Axis columns, int[] rows, int most, boolean broadcast) {
        Function<Axis, Footprint> footprints = Footprint.of(b, columns, dense);
        int fitting = 0;
        for (int failing = 0, r = most; r > failing; r = (failing + fitting) / 2) {
            Axis inner = Axis.even(rows, r, b.rows());
            if (fits(footprints.apply(inner), needsSum(columns, inner), broadcast)) {
                fitting = r;
            } else {
                failing = r;
            }
        }
        return fitting;
    }

    private Plan auto(Axis columns, Axis inner, boolean broadcast) {
        double panels = (double) columns.slices() * inner.slices();
        // Broadcast panels take turns in memory, so each needs tasks of its own for all the cores.
        double p = broadcast ? Costs.tasks((arithmetic / panels) + Costs.SCAN * a.entries()) : tasks / panels;
        if (broadcast && wishes.splitSize() > 0) {
            p = Math.min(MOST_SLICES, (double) Costs.ENTRY_BYTES * a.entries() / wishes.splitSize());
        }
        return complete(new Cut(work.balanceRows((int) Math.max(1, Math.ceil(p))), columns, inner), broadcast);
    }

    private Plan forced() {
        int all = Integer.MAX_VALUE;
        Cut cut =
                switch (wishes.method()) {
                    case INNER -> regular(1, all);
                    case OUTER -> regular(all, 1);
                    default -> cubes();
                };
        if (!fits(cut.columns(), cut.inner(), false)) {
            Cut fitting = cheapest().cut();
            cut = new Cut(
                    cut.rows(),
                    cut.columns().refine(fitting.columns()),
                    cut.inner().refine(fitting.inner()));
        }
        return complete(cut, false);
    }

    /** Of the given side, or else the largest that fit and give every task one. */
    private Cut cubes() {
        if (wishes.blockSize() > 0) {
            return regular(wishes.blockSize(), wishes.blockSize());
        }
        int longest = Math.max(a.rows(), Math.max(b.rows(), b.columns()));
        for (int slices = Math.max(2, (int) Math.round(Math.cbrt(tasks))); ; slices += 1 + slices / 4) {
            int side = (int) Math.max(1, Math.ceil((double) longest / slices));
            Cut cut = regular(side, side);
            if (slices >= MOST_SLICES || fits(cut.columns(), cut.inner(), false)) {
                return cut;
            }
        }
    }

    private Cut regular(int outerSide, int innerSide) {
        return new Cut(
                Axis.regular(a.sampledRows(), outerSide, a.rows()),
                Axis.regular(b.sampledColumns(), outerSide, b.columns()),
                Axis.regular(b.sampledRows(), innerSide, b.rows()));
    }

    private Footprint footprint(Axis columns, Axis inner) {
        return columns.slices() == 1 && inner.slices() == 1
                ? Footprint.whole(b, dense)
                : Footprint.of(b, columns, dense).apply(inner);
    }

    private boolean fits(Axis columns, Axis inner, boolean broadcast) {
        return fits(footprint(columns, inner), needsSum(columns, inner), broadcast);
    }

    private boolean fits(Footprint largest, boolean sumPass, boolean broadcast) {
        // Hadoop's own buffer for the shuffle takes an eighth.
        long buffers = TASKS_AT_ONCE * (bufferBytes(sumPass, broadcast) + (broadcast ? 0 : wishes.memory() / 8));
        long needed = (broadcast ? 1 : TASKS_AT_ONCE) * largest.panelBytes() + TASKS_AT_ONCE * largest.taskBytes();
        return largest.entries() <= Footprint.MOST_ENTRIES
                && needed <= Math.max(broadcast ? 0 : wishes.memory() / 8, wishes.memory() - buffers);
    }

    /** A mapper merges the stored pages, however they overlap. The shuffle cuts pages of a size that suits it. */
    private long bufferBytes(boolean sumPass, boolean broadcast) {
        double larger = (double) Math.max(a.entries(), b.entries());
        Buffers buffers = Buffers.of(wishes.memory(), larger, tasks);
        long merging = broadcast
                ? buffers.mergeBytes((double) Math.max(a.overlap(), b.overlap()))
                : buffers.mergeBytes(larger, tasks);
        return merging + (sumPass ? buffers.sortBytes() : 0);
    }

    private boolean needsSum(Axis columns, Axis inner) {
        return inner.slices() > 1 || (wishes.top() > 0 && columns.slices() > 1);
    }

    private Plan complete(Cut cut, boolean broadcast) {
        boolean sumPass = needsSum(cut.columns(), cut.inner());
        double partials = partials(cut);

        double seconds = arithmetic
                + (broadcast
                        ? Costs.SCAN * cut.q() * ((double) cut.r() * a.entries() + b.entries())
                        : Costs.SHUFFLE * cut.copies(a.entries(), b.entries()) + Costs.SHUFFLE_START);
        double shuffle = shuffled(partials, (double) cut.q() * cut.r() * a.rows(), 0);
        if (!broadcast) {
            shuffle += cut.q() * shuffled((double) a.entries(), (double) cut.r() * a.rows(), (double) cut.p() * cut.r())
                    + cut.p() * shuffled((double) b.entries(), (double) cut.q() * b.rows(), (double) cut.q() * cut.r());
        }
        int count = (int) Math.min(cut.cells(), broadcast ? Integer.MAX_VALUE : reducers(seconds));
        Footprint footprint = footprint(cut.columns(), cut.inner());
        return new Plan(
                wishes.method(),
                cut,
                broadcast,
                dense,
                sumPass,
                count,
                sumPass ? work.balanceRows(reducers((Costs.SHUFFLE + Costs.PRINT) * partials)) : Axis.whole(a.rows()),
                Buffers.of(wishes.memory(), partials, count),
                footprint,
                footprint.taskBytes() + bufferBytes(sumPass, broadcast),
                seconds,
                (long) shuffle);
    }

    private double cost(Plan plan) {
        return plan.seconds() + Costs.TASK * plan.tasks() + 2 * Costs.SHUFFLE * partials(plan.cut());
    }

    /** The entries that the multiply pass leaves for the sum pass. */
    private double partials(Cut cut) {
        if (cut.r() > 1) {
            return Math.min(work.products(), cut.r() * entries);
        }
        return needsSum(cut.columns(), cut.inner()) ? Math.min(entries, (double) wishes.top() * cut.q() * a.rows()) : 0;
    }

    private static double shuffled(double count, double rows, double blocks) {
        return Costs.ENTRY_BYTES * count + ROW_BYTES * Math.min(count, rows) + RECORD_BYTES * Math.min(count, blocks);
    }

    private int reducers(double seconds) {
        return wishes.reducers() > 0 ? wishes.reducers() : Costs.shuffleTasks(seconds);
    }
}
