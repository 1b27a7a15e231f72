package howdah.math.matrix;

import java.util.Arrays;

/** The part of B that one cell needs, with its rows found by their index. Threads may share it. */
public final class Panel {
    /** The bitmap may spend this many bits for each row present. Rows spread more thinly are found by search. */
    private static final int BITS_PER_ROW = 128;

    final Block block;
    final int firstColumn;

    /** The columns from the first to the last that holds an entry. */
    final int width;

    private final int firstRow;

    /** A bit for each row index, in the low halves, and the rows before each word, in the high halves. */
    private final long[] ranks;

    /** The block is tidy, and stays unchanged while the panel is in use. */
    public Panel(Block block) {
        this.block = block;
        int least = Integer.MAX_VALUE;
        int most = -1;
        for (int row = 0; row < block.rows; row++) {
            least = Math.min(least, block.columns[block.starts[row]]);
            most = Math.max(most, block.columns[block.starts[row + 1] - 1]);
        }
        firstColumn = least;
        width = block.rows == 0 ? 0 : most - least + 1;
        firstRow = block.rows == 0 ? 0 : block.ids[0];
        long span = block.rows == 0 ? 0 : block.ids[block.rows - 1] - firstRow + 1;
        ranks = new long[span > (long) BITS_PER_ROW * block.rows ? 0 : (int) ((span + 31) / 32)];
        for (int row = ranks.length == 0 ? -1 : block.rows - 1; row >= 0; row--) {
            int offset = block.ids[row] - firstRow;
            ranks[offset >>> 5] = (long) row << 32 | (ranks[offset >>> 5] & 0xFFFFFFFFL) | 1L << (offset & 31);
        }
    }

    /** The memory of a panel with these many entries and rows, within a span of row indices. */
    static double bytes(double entries, double rows, double span) {
        return 12 * entries + 8 * rows + Math.min(span, BITS_PER_ROW * rows) / 4;
    }

    /** The place of this row index among the rows present, or a negative number. */
    int rank(int id) {
        if (ranks.length == 0) {
            return Arrays.binarySearch(block.ids, 0, block.rows, id);
        }
        int offset = id - firstRow;
        if (offset >>> 5 >= ranks.length) {
            return -1;
        }
        long word = ranks[offset >>> 5];
        int absent = ((int) word >>> offset & 1) - 1;
        return ((int) (word >>> 32) + Integer.bitCount((int) word & ((1 << offset) - 1))) | absent;
    }
}
