package howdah.math.matrix;

/** The box of products cut into p x q x r cells: by the rows of A, the columns of B, and the inner index. */
public record Cut(Axis rows, Axis columns, Axis inner) {
    /** A cell's slice on each axis. */
    public record Cell(int row, int column, int inner) {}

    public int p() {
        return rows.slices();
    }

    public int q() {
        return columns.slices();
    }

    public int r() {
        return inner.slices();
    }

    public long cells() {
        return (long) p() * q() * r();
    }

    /** The entries of A and B that all the cells need together: each of A goes to q cells, and each of B to p. */
    public double copies(long ofA, long ofB) {
        return (double) q() * ofA + (double) p() * ofB;
    }

    /** Cells with the same panel of B get neighbouring numbers. */
    public long number(int row, int column, int innerSlice) {
        return ((long) innerSlice * q() + column) * p() + row;
    }

    public Cell cell(long number) {
        return new Cell((int) (number % p()), (int) (number / p() % q()), (int) (number / p() / q()));
    }
}
