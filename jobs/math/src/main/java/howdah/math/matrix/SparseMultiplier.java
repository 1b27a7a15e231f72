package howdah.math.matrix;

import java.io.IOException;
import java.util.Arrays;

/**
 * Gustavson's product: C(i,:) is the sum of A(i,k) B(k,:). A row's sums grow in place in the outgoing block, and a
 * table only as large as the row needs, which therefore stays in the cache, says where each column's sum is.
 */
final class SparseMultiplier implements Multiplier {
    /** The memory for each column of the longest row: its sum, and two to four slots of the table. */
    static final int BYTES_PER_COLUMN = 28;

    private static final int BATCH = 256;
    private static final int OUTGOING = 2048;
    private static final int SMALLEST_TABLE = 1 << 12;

    /** A table of this size still fits the second-level cache. */
    private static final int CACHED_TABLE = 1 << 18;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final Panel panel;
    private final BlockSink sink;
    private final Block out = new Block();

    /** For each entry of a batch of A, where its row of B lies. */
    private final int[] froms = new int[BATCH];

    private final int[] tos = new int[BATCH];

    /** Holds {@code base} plus a place in the block. Lower values are stale, so the table never needs clearing. */
    private int[] table = new int[0];

    private int base = 1;
    private int slots;
    private int row = -1;
    private int end;
    private long products;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the loads that warm the cache.
    private long touched;

    SparseMultiplier(Panel panel, BlockSink sink) {
        this.panel = panel;
        this.sink = sink;
    }

    @Override
    public long products() {
        return products;
    }

    @Override
    public void accept(Block a) throws IOException {
        for (int first = 0, next = 0; first < a.size; first += BATCH) {
            int count = Math.min(BATCH, a.size - first);
            locate(a.columns, first, count);
            next = multiply(a, next, first, count);
        }
    }

    @Override
    public void finish() throws IOException {
        closeRow(0);
        sink.finish();
    }

    /**
     * Finds and touches a batch's rows of B. A processor overlaps cache misses only among the few instructions that it
     * can keep waiting, so each load that is likely to miss has a bare loop to itself.
     */
    private void locate(int[] inner, int first, int count) {
        Block b = panel.block;
        for (int at = 0; at < count; at++) {
            int rank = panel.rank(inner[first + at]);
            int present = ~(rank >> 31);
            froms[at] = rank & present;
            tos[at] = (rank + 1) & present;
        }
        lookUp(b.starts, froms, count);
        lookUp(b.starts, tos, count);
        if (b.size > CACHED_TABLE) {
            touched =
                    touch(b.columns, froms, count) + touch(b.values, froms, 0, count) + touch(b.values, tos, 1, count);
        }
    }

    private static void lookUp(int[] table, int[] indices, int count) {
        for (int at = 0; at < count; at++) {
            indices[at] = table[indices[at]];
        }
    }

    private static long touch(int[] array, int[] indices, int count) {
        int sum = 0;
        for (int at = 0; at < count; at++) {
            sum += array[indices[at]];
        }
        return sum;
    }

    private static long touch(double[] array, int[] indices, int back, int count) {
        long sum = 0;
        for (int at = 0; at < count; at++) {
            sum += Double.doubleToRawLongBits(array[Math.max(0, indices[at] - back)]);
        }
        return sum;
    }

    /** Multiplies a batch that begins in the {@code next}-th row of the block, and returns where the next one does. */
    private int multiply(Block a, int next, int first, int count) throws IOException {
        for (int at = 0; at < count; ) {
            int rowEnd = a.starts[next + 1] - first;
            int stop = Math.min(rowEnd, count);
            long work = 0;
            for (int entry = at; entry < stop; entry++) {
                work += tos[entry] - froms[entry];
            }
            if (work > 0) {
                if (a.ids[next] != row) {
                    closeRow(OUTGOING);
                    row = a.ids[next];
                }
                products += work;
                makeRoom((int) Math.min(end - out.size + work, Math.min(panel.width, panel.block.size)));
                for (; at < stop; at++) {
                    end = slots >= panel.width
                            ? addDirectly(a.values[first + at], froms[at], tos[at])
                            : addHashed(a.values[first + at], froms[at], tos[at]);
                }
            }
            at = stop;
            next += rowEnd == stop ? 1 : 0;
        }
        return next;
    }

    private int addDirectly(double factor, int from, int to) {
        int[] columns = panel.block.columns;
        double[] values = panel.block.values;
        int[] places = table;
        int[] sumColumns = out.columns;
        double[] sums = out.values;
        int firstColumn = panel.firstColumn;
        int offset = base;
        int live = offset + out.size;
        int free = end;
        for (int at = from; at < to; at++) {
            int column = columns[at];
            int place = places[column - firstColumn];
            if (place < live) {
                places[column - firstColumn] = offset + free;
                sumColumns[free] = column;
                sums[free++] = factor * values[at];
            } else {
                sums[place - offset] += factor * values[at];
            }
        }
        return free;
    }

    private int addHashed(double factor, int from, int to) {
        int[] columns = panel.block.columns;
        double[] values = panel.block.values;
        int[] sumColumns = out.columns;
        double[] sums = out.values;
        int free = end;
        for (int at = from; at < to; at++) {
            int column = columns[at];
            int slot = probe(column);
            int place = table[slot] - base;
            if (place < out.size) {
                table[slot] = base + free;
                sumColumns[free] = column;
                sums[free++] = factor * values[at];
            } else {
                sums[place] += factor * values[at];
            }
        }
        return free;
    }

    /** The slot of the hashed table that holds this column, or the free one that would. */
    private int probe(int column) {
        int slot = (column * GOLDEN_RATIO) >>> Integer.numberOfLeadingZeros(slots - 1);
        while (table[slot] - base >= out.size && out.columns[table[slot] - base] != column) {
            slot = (slot + 1) & (slots - 1);
        }
        return slot;
    }

    /** Lets the open row reach this many columns. */
    private void makeRoom(int length) {
        out.reserve(out.rows + 1, out.size + length);
        if (slots >= panel.width) {
            return;
        }
        int wanted = Math.max(2 * length, (int) Math.min(8L * length + SMALLEST_TABLE / 2, CACHED_TABLE));
        if (wanted > slots) {
            int power = Integer.highestOneBit(wanted - 1) << 1;
            boolean direct = panel.width <= Math.max(power, Math.min(panel.block.size, CACHED_TABLE));
            resizeTable(direct ? panel.width : power);
        }
    }

    private void resizeTable(int count) {
        slots = count;
        if (table.length < count) {
            table = new int[count];
        }
        base += end - out.size;
        for (int place = out.size; place < end; place++) {
            int column = out.columns[place];
            table[count >= panel.width ? column - panel.firstColumn : probe(column)] = base + place;
        }
    }

    private void closeRow(int enough) throws IOException {
        if (end > out.size) {
            out.extendRow(row, end);
        }
        if (out.size >= enough) {
            out.tidy = false;
            sink.accept(out);
            out.clear();
            base += end;
            end = 0;
            if (base > 1 << 29) {
                Arrays.fill(table, 0);
                base = 1;
            }
        }
        if (panel.width > CACHED_TABLE) {
            slots = 0;
        }
    }
}
