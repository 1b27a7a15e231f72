package howdah.math.matrix;

/** Coarse pictures of where the entries lie, as rows of counts, estimated from the samples. */
public final class Density {
    private static final int SIDE = 32;

    private Density() {}

    public static long[][] of(Sketch matrix) {
        return scaled(count(matrix), (double) matrix.entries());
    }

    /** The product of the pictures of A and B, scaled to this many entries. */
    public static long[][] ofProduct(Sketch a, Sketch b, double entries) {
        double[][] left = count(a);
        double[][] right = count(b);
        double[][] product = new double[left.length][right[0].length];
        for (int row = 0; row < left.length; row++) {
            for (int inner = 0; inner < right.length; inner++) {
                for (int column = 0; column < right[0].length; column++) {
                    product[row][column] += left[row][inner] * right[inner][column];
                }
            }
        }
        return scaled(product, entries);
    }

    private static double[][] count(Sketch matrix) {
        long rows = Math.max(1, Math.min(SIDE, matrix.rows()));
        long columns = Math.max(1, Math.min(SIDE, matrix.columns()));
        double[][] grid = new double[(int) rows][(int) columns];
        for (long key : matrix.sample()) {
            grid[(int) (Keys.row(key) * rows / matrix.rows())][(int) (Keys.column(key) * columns / matrix.columns())]++;
        }
        return grid;
    }

    private static long[][] scaled(double[][] grid, double entries) {
        double total = 0;
        for (double[] row : grid) {
            for (double count : row) {
                total += count;
            }
        }
        long[][] counts = new long[grid.length][grid[0].length];
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[0].length; column++) {
                double count = grid[row][column];
                counts[row][column] = count == 0 ? 0 : Math.max(1, Math.round(count * entries / total));
            }
        }
        return counts;
    }
}
