package howdah.math.matrix;

import java.util.Arrays;
import java.util.function.Function;

/**
 * The largest cell of a cut, with a margin for the error of the sample.
 *
 * @param entries those of its panel of B
 * @param panelBytes the memory of the panel, which tasks may share
 * @param taskBytes the memory of a multiplier if one row of C took in every column of the panel
 */
public record Footprint(long entries, long rows, long panelBytes, long taskBytes) {
    /** More would not fit the arrays of a panel and a multiplier. */
    static final int MOST_ENTRIES = 1 << 28;

    private static final Footprint NONE = new Footprint(0, 0, 0, 0);

    /** Returns the footprint for any cut of the inner index, so that a search can try many cheaply. */
    static Function<Axis, Footprint> of(Sketch b, Axis columns, boolean dense) {
        int[] slices = new int[b.sample().length];
        Arrays.setAll(slices, at -> columns.sliceOf(Keys.column(b.sample()[at])));
        return inner -> largest(b, columns, slices, inner, dense);
    }

    /** Of B in one piece, where the count is known. */
    static Footprint whole(Sketch b, boolean dense) {
        return NONE.with((double) b.entries(), b.rows(), b.columns(), dense);
    }

    private static Footprint largest(Sketch b, Axis columns, int[] slices, Axis inner, boolean dense) {
        Footprint largest = NONE;
        int[] counts = new int[columns.slices()];
        for (int slice = 0, from = 0; slice < inner.slices(); slice++) {
            int to = Keys.search(b.sample(), Keys.of(inner.to(slice), 0));
            for (int at = from; at < to; at++) {
                counts[slices[at]]++;
            }
            for (; from < to; from++) {
                int column = slices[from];
                int count = counts[column];
                if (count > 0) {
                    counts[column] = 0;
                    largest = largest.with(
                            count * b.weight() + 4 * Math.sqrt(count) * (b.weight() - 1),
                            inner.to(slice) - inner.from(slice),
                            columns.to(column) - columns.from(column),
                            dense);
                }
            }
        }
        return largest;
    }

    private Footprint with(double count, double height, double width, boolean dense) {
        double filledRows = Math.min(count, height);
        double panel = Panel.bytes(count, filledRows, height);
        double task = SparseMultiplier.BYTES_PER_COLUMN * Math.min(count, width);
        if (dense && Math.min(filledRows, width) >= DensePanel.LEAST_SIDE) {
            panel += 8 * Math.min(filledRows * width, DensePanel.MOST_FILL * count);
            task = Math.max(task, DenseMultiplier.bytes(filledRows + Math.min(count, width)));
        }
        return new Footprint(
                Math.max(entries, (long) count),
                Math.max(rows, (long) filledRows),
                Math.max(panelBytes, (long) panel),
                Math.max(taskBytes, (long) task));
    }

    /** An empty block with room for the panel, so that it need not grow while memory is short. */
    public Block newPanel() {
        Block block = new Block();
        block.reserve((int) Math.min(rows + 1, MOST_ENTRIES), (int) Math.min(entries, MOST_ENTRIES));
        return block;
    }
}
