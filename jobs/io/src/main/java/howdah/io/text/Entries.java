package howdah.io.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a split into batches of checked matrix entries. */
final class Entries {
    private static final int BATCH = 1024;

    private final Cursor cursor;
    private final DelimitedRows reader;
    private final MatrixText.Sink sink;
    private final @Nullable MatrixMarket market;
    private final int firstIndex;
    private final int rowCount;
    private final int columnCount;
    private final int mirror;
    private final boolean array;

    /** Row, column and value. Where the file has no values, the 1 stays. */
    private final double[] triple = {0, 0, 1};

    private final int[] rows = new int[BATCH + 1];
    private final int[] columns = new int[BATCH + 1];
    private final double[] values = new double[BATCH + 1];
    private int count;
    private int triangles;

    /** The column of an array that is being read, and the number of values before it. */
    private int arrayColumn;

    private long arrayPassed;

    Entries(MatrixText text, Cursor cursor, MatrixText.Sink sink) {
        this.cursor = cursor;
        this.reader = new DelimitedRows(cursor, text.source(), text.slots(), -1);
        this.sink = sink;
        market = text.market();
        firstIndex = market == null ? 0 : 1;
        rowCount = market == null ? Integer.MAX_VALUE : market.rows();
        columnCount = market == null ? Integer.MAX_VALUE : market.columns();
        mirror = market == null ? 0 : market.mirror();
        array = market != null && market.array();
    }

    int triangles() {
        return triangles;
    }

    void read(Lines lines) throws IOException {
        boolean more = true;
        while (more) {
            more = fill(lines);
            if (count > 0) {
                sink.accept(rows, columns, values, count);
                count = 0;
            }
        }
    }

    private boolean fill(Lines lines) throws IOException {
        while (count < BATCH) {
            if (!reader.next(lines, triple, 0)) {
                return false;
            }
            if (!array || place()) {
                check(lines);
            }
        }
        return true;
    }

    private void check(Lines lines) throws IOException {
        int row = (int) triple[0] - firstIndex;
        int column = (int) triple[1] - firstIndex;
        if (row < 0 || row >= rowCount || row + firstIndex != triple[0]) {
            rejectIndex(lines, "row", triple[0], rowCount);
        } else if (column < 0 || column >= columnCount || column + firstIndex != triple[1]) {
            rejectIndex(lines, "column", triple[1], columnCount);
        } else if (mirror < 0 && row == column && triple[2] != 0) {
            cursor.reject(reader.fault(lines, "a skew-symmetric matrix has only zeros on its diagonal"), "");
        } else {
            add(row, column, triple[2]);
            if (mirror != 0 && row != column) {
                triangles |= row > column ? Tally.BELOW : Tally.ABOVE;
                add(column, row, mirror * triple[2]);
            }
        }
    }

    /** Gives an array's value its position. One too many has none, and shows in the final count. */
    private boolean place() {
        if (market == null || cursor.row() >= market.entries()) {
            return false;
        }
        while (cursor.row() - arrayPassed >= rowCount - market.firstRow(arrayColumn)) {
            arrayPassed += rowCount - market.firstRow(arrayColumn++);
        }
        triple[0] = (double) (firstIndex + market.firstRow(arrayColumn) + cursor.row() - arrayPassed);
        triple[1] = firstIndex + arrayColumn;
        return true;
    }

    private void add(int row, int column, double value) {
        rows[count] = row;
        columns[count] = column;
        values[count++] = value;
    }

    private void rejectIndex(Lines lines, String side, double index, int size) throws IOException {
        String problem = index == Math.rint(index)
                ? " is out of the range " + firstIndex + " to " + (size - 1L + firstIndex)
                : " is not a whole number";
        cursor.reject(reader.fault(lines, "the " + side + " index " + Digits.text(index) + problem), "");
    }
}
