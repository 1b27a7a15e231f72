package howdah.math.matrix;

import howdah.math.Refusal;
import java.util.Arrays;

/** Tidies blocks by a stable radix sort, so that repeated cells add up in the order in which they came. */
public final class Sorter {
    /** The memory that an entry takes in a block and in its sorter together. */
    public static final int BYTES_PER_ENTRY = 48;

    private static final int WIDEST_DIGIT = 11;

    private final int[] counts = new int[1 << WIDEST_DIGIT];
    private long[] keys = new long[0];
    private long[] spareKeys = new long[0];
    private double[] spareValues = new double[0];

    /** Sorts the entries, adds up those of one cell and drops the zeros. */
    public void tidy(Block block) {
        if (block.tidy) {
            return;
        }
        int size = block.size;
        if (keys.length < size) {
            keys = new long[block.values.length];
            spareKeys = new long[keys.length];
            spareValues = new double[keys.length];
        }
        long differing = expand(block);
        double[] values = block.values;
        double[] spare = spareValues;
        int digit = Math.min(WIDEST_DIGIT, Integer.SIZE - Integer.numberOfLeadingZeros(size | 8));
        while (differing != 0) {
            int shift = Long.numberOfTrailingZeros(differing);
            distribute(values, spare, size, shift, (1 << digit) - 1);
            double[] sorted = spare;
            spare = values;
            values = sorted;
            differing &= ~(((1L << digit) - 1) << shift);
        }
        compress(values, size, block);
    }

    /** Writes out the keys, and returns those of their bits that still need sorting by. */
    private long expand(Block block) {
        long first = block.size == 0 ? 0 : block.key(0);
        long differing = 0;
        int descents = 0;
        for (int row = 0, at = 0, previous = 0; row < block.rows; row++) {
            for (int end = block.starts[row + 1]; at < end; at++) {
                int column = block.columns[at];
                keys[at] = Keys.of(block.ids[row], column);
                differing |= keys[at] ^ first;
                descents |= column - previous;
                previous = column;
            }
        }
        // The transpose of a sorted file comes with its columns in order already.
        return descents < 0 ? differing : Keys.of(Keys.row(differing), 0);
    }

    private void distribute(double[] values, double[] sortedValues, int size, int shift, int mask) {
        long[] unsorted = keys;
        long[] sorted = spareKeys;
        Arrays.fill(counts, 0, mask + 1, 0);
        for (int at = 0; at < size; at++) {
            counts[(int) (unsorted[at] >>> shift) & mask]++;
        }
        for (int bucket = 0, before = 0; bucket <= mask; bucket++) {
            int count = counts[bucket];
            counts[bucket] = before;
            before += count;
        }
        for (int at = 0; at < size; at++) {
            int to = counts[(int) (unsorted[at] >>> shift) & mask]++;
            sorted[to] = unsorted[at];
            sortedValues[to] = values[at];
        }
        keys = sorted;
        spareKeys = unsorted;
    }

    /** The values may be the block's own: each is read before its place is written. */
    private void compress(double[] values, int size, Block block) {
        block.clear();
        for (int at = 0; at < size; ) {
            long key = keys[at];
            double sum = values[at++];
            while (at < size && keys[at] == key) {
                sum += values[at++];
            }
            if (!Double.isFinite(sum)) {
                throw overflow(Keys.row(key), Keys.column(key));
            }
            if (sum != 0) {
                block.columns[block.size] = Keys.column(key);
                block.values[block.size] = sum;
                block.extendRow(Keys.row(key), block.size + 1);
            }
        }
    }

    static Refusal overflow(int row, int column) {
        return new Refusal("The sum at row " + row + ", column " + column + " (counted from 0) overflows: it is beyond "
                + "1.8e308, the largest float64. Scale the matrices down.");
    }
}
