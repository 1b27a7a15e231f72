package howdah.math.matrix;

/** The tile in plain Java, a row at a time. Eight sums are enough to hide the latency of an addition. */
final class PortableTile implements Tile {
    private static final int COLUMNS = 8;

    @Override
    public int columns() {
        return COLUMNS;
    }

    @Override
    public void multiply(double[] a, int aAt, double[] b, int bAt, int depth, double[] c, int cAt, int cStride) {
        for (int row = 0; row < ROWS; row++) {
            multiplyRow(a, aAt + row, b, bAt, depth, c, cAt + row * cStride);
        }
    }

    private static void multiplyRow(double[] a, int aAt, double[] b, int bAt, int depth, double[] c, int cAt) {
        double sum0 = c[cAt];
        double sum1 = c[cAt + 1];
        double sum2 = c[cAt + 2];
        double sum3 = c[cAt + 3];
        double sum4 = c[cAt + 4];
        double sum5 = c[cAt + 5];
        double sum6 = c[cAt + 6];
        double sum7 = c[cAt + 7];
        for (int step = 0; step < depth; step++) {
            double factor = a[aAt + step * ROWS];
            int at = bAt + step * COLUMNS;
            sum0 += factor * b[at];
            sum1 += factor * b[at + 1];
            sum2 += factor * b[at + 2];
            sum3 += factor * b[at + 3];
            sum4 += factor * b[at + 4];
            sum5 += factor * b[at + 5];
            sum6 += factor * b[at + 6];
            sum7 += factor * b[at + 7];
        }
        c[cAt] = sum0;
        c[cAt + 1] = sum1;
        c[cAt + 2] = sum2;
        c[cAt + 3] = sum3;
        c[cAt + 4] = sum4;
        c[cAt + 5] = sum5;
        c[cAt + 6] = sum6;
        c[cAt + 7] = sum7;
    }
}
