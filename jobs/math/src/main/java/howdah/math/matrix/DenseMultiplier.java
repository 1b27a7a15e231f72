package howdah.math.matrix;

import java.io.IOException;
import java.util.Arrays;

/** Fills in a band of rows of A, and multiplies it tile by tile. */
final class DenseMultiplier implements Multiplier {
    /** So many steps of a strip of B stay in the first-level cache while the band's tiles pass over them. */
    private static final int STEPS = 192;

    private static final int MOST_ROWS = 24 * Tile.ROWS;
    private static final int BAND_NUMBERS = 1 << 19;

    private final DensePanel b;
    private final BlockSink sink;
    private final Block out = new Block();
    private final int[] ids;

    /** The band, in groups of a tile's rows, each group column by column. */
    private final double[] a;

    private final double[] c;
    private int rows;
    private long products;

    DenseMultiplier(DensePanel b, BlockSink sink) {
        this.b = b;
        this.sink = sink;
        ids = new int[bandRows(b.depth + b.stride)];
        a = new double[ids.length * b.depth];
        c = new double[ids.length * b.stride];
        out.reserve(1, b.panel.width);
    }

    /** The memory of one multiplier, for a panel whose rows and columns add up to this. */
    static double bytes(double sides) {
        return (8 * bandRows(sides) + 12) * sides;
    }

    private static int bandRows(double sides) {
        return Math.max(1, (int) Math.min(MOST_ROWS, BAND_NUMBERS / sides) / Tile.ROWS) * Tile.ROWS;
    }

    @Override
    public long products() {
        return products;
    }

    @Override
    public void accept(Block block) throws IOException {
        for (int row = 0; row < block.rows; row++) {
            if (rows == 0 || ids[rows - 1] != block.ids[row]) {
                if (rows == ids.length) {
                    multiplyBand();
                }
                ids[rows++] = block.ids[row];
            }
            fill(block, block.starts[row], block.starts[row + 1]);
        }
    }

    @Override
    public void finish() throws IOException {
        multiplyBand();
        sink.finish();
    }

    private void fill(Block block, int from, int to) {
        int lane = (rows - 1) % Tile.ROWS;
        int first = (rows - 1 - lane) * b.depth + lane;
        int[] starts = b.panel.block.starts;
        for (int at = from; at < to; at++) {
            int step = b.panel.rank(block.columns[at]);
            if (step >= 0) {
                a[first + step * Tile.ROWS] = block.values[at];
                products += starts[step + 1] - starts[step];
            }
        }
    }

    private void multiplyBand() throws IOException {
        int strip = b.tile.columns();
        for (int step = 0; step < b.depth; step += STEPS) {
            int steps = Math.min(STEPS, b.depth - step);
            for (int column = 0; column < b.stride; column += strip) {
                int bAt = column * b.depth + step * strip;
                for (int row = 0; row < rows; row += Tile.ROWS) {
                    int aAt = row * b.depth + step * Tile.ROWS;
                    b.tile.multiply(a, aAt, b.values, bAt, steps, c, row * b.stride + column, b.stride);
                }
            }
        }
        for (int row = 0; row < rows; row++) {
            emit(row);
        }
        Arrays.fill(a, 0);
        Arrays.fill(c, 0);
        rows = 0;
    }

    private void emit(int row) throws IOException {
        int width = b.panel.width;
        out.clear();
        System.arraycopy(c, row * b.stride, out.values, 0, width);
        for (int at = 0; at < width; at++) {
            out.columns[at] = b.panel.firstColumn + at;
        }
        out.extendRow(ids[row], width);
        out.tidy = false;
        sink.accept(out);
    }
}
