package howdah.math.matrix;

import howdah.math.Parallel;

/** A panel with its zeros filled in, in strips as wide as a tile, so that the kernel reads straight through. */
final class DensePanel {
    /** No tile is wider, so whether a panel suits does not depend on the processor. */
    static final int LEAST_SIDE = 16;

    /** Filling in may multiply the entries by this much. Beyond it the sparse kernel is faster. */
    static final int MOST_FILL = 16;

    private static final int CHUNK_ROWS = 256;

    final Panel panel;
    final Tile tile;
    final int depth;

    /** The width, rounded up to whole strips. */
    final int stride;

    /** Strip after strip, each row by row. */
    final double[] values;

    DensePanel(Panel panel, Tile tile) {
        this.panel = panel;
        this.tile = tile;
        int strip = tile.columns();
        depth = panel.block.rows;
        stride = (panel.width + strip - 1) / strip * strip;
        values = new double[depth * stride];
        int chunks = (depth + CHUNK_ROWS - 1) / CHUNK_ROWS;
        // Every task that shares the panel is waiting for it, so all the cores are free.
        Parallel.forEach(chunks, Runtime.getRuntime().availableProcessors(), (worker, chunk) -> {
            for (int row = chunk * CHUNK_ROWS; row < Math.min(depth, (chunk + 1) * CHUNK_ROWS); row++) {
                fill(row, strip);
            }
        });
    }

    private void fill(int row, int strip) {
        Block block = panel.block;
        for (int at = block.starts[row]; at < block.starts[row + 1]; at++) {
            int column = block.columns[at] - panel.firstColumn;
            values[(column & -strip) * depth + row * strip + (column & (strip - 1))] = block.values[at];
        }
    }

    static boolean suits(Panel panel) {
        long cells = (long) panel.block.rows * panel.width;
        return Math.min(panel.block.rows, panel.width) >= LEAST_SIDE
                && cells <= Math.min((long) MOST_FILL * panel.block.size, 1 << 29);
    }
}
