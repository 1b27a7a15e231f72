package howdah.math.matrix;

import howdah.math.Kernels;

/**
 * The dense kernel: C += A B for a tile of C small enough to stay in registers. Multiplication and addition round
 * apart, never fused, so that terms which cancel give zero here as they do in the sparse kernel.
 */
interface Tile {
    int ROWS = 4;

    static Tile fastest() {
        return Kernels.vectorized() ? new VectorTile() : new PortableTile();
    }

    int columns();

    /** A holds {@link #ROWS} numbers and B {@link #columns} for each of {@code depth} steps. C lies row by row. */
    void multiply(double[] a, int aAt, double[] b, int bAt, int depth, double[] c, int cAt, int cStride);
}
