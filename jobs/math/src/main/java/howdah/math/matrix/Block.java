package howdah.math.matrix;

import java.io.IOException;
import java.util.Arrays;

/**
 * Entries of a matrix in doubly compressed rows: the r-th row present is {@code ids[r]}, and its entries lie from
 * {@code starts[r]} to {@code starts[r + 1]}. Empty rows cost nothing. A block is <em>tidy</em> if its keys strictly
 * ascend and no value is zero; a {@link Sorter} makes it so.
 */
public final class Block {
    private static final int LARGE = 1 << 20;

    int[] ids = new int[0];
    int[] starts = new int[1];
    int[] columns = new int[0];
    double[] values = new double[0];
    int rows;
    int size;
    boolean tidy = true;

    public int rows() {
        return rows;
    }

    public int size() {
        return size;
    }

    public int[] ids() {
        return ids;
    }

    public int[] starts() {
        return starts;
    }

    public int[] columns() {
        return columns;
    }

    public double[] values() {
        return values;
    }

    public long key(int entry) {
        return Keys.of(ids[rowOf(entry)], columns[entry]);
    }

    /** The key of the last entry, or -1. */
    public long lastKey() {
        return size == 0 ? -1 : Keys.of(ids[rows - 1], columns[size - 1]);
    }

    /** In a tidy block, the number of entries before this key. */
    public int position(long key) {
        int row = Arrays.binarySearch(ids, 0, rows, Keys.row(key));
        if (row < 0) {
            return starts[~row];
        }
        int entry = Arrays.binarySearch(columns, starts[row], starts[row + 1], Keys.column(key));
        return entry < 0 ? ~entry : entry;
    }

    public void clear() {
        resize(0, 0);
    }

    /** Sets the counts, for a caller that goes on to fill the arrays with tidy content. */
    public void resize(int rowCount, int entryCount) {
        reserve(rowCount, entryCount);
        rows = rowCount;
        size = entryCount;
        tidy = true;
    }

    /** Makes room for this many rows and entries in all. */
    public void reserve(int rowCount, int entryCount) {
        if (rowCount > ids.length) {
            ids = Arrays.copyOf(ids, grown(ids.length, rowCount));
            starts = Arrays.copyOf(starts, ids.length + 1);
        }
        if (entryCount > columns.length) {
            columns = Arrays.copyOf(columns, grown(columns.length, entryCount));
            values = Arrays.copyOf(values, columns.length);
        }
    }

    /** Appends one entry. */
    public void add(int row, int column, double value) {
        reserve(rows + 1, size + 1);
        tidy &= Keys.of(row, column) > lastKey() && value != 0;
        columns[size] = column;
        values[size] = value;
        extendRow(row, size + 1);
    }

    /** Appends triples in any order. */
    public void add(int[] rowOf, int[] columnOf, double[] valueOf, int from, int to) {
        reserve(rows + to - from, size + to - from);
        long last = lastKey();
        int previous = Keys.row(last);
        int count = rows;
        int shift = size - from;
        boolean ascending = true;
        for (int at = from; at < to; at++) {
            int row = rowOf[at];
            if (row != previous) {
                ids[count] = row;
                starts[count++] = at + shift;
                previous = row;
            }
            long key = Keys.of(row, columnOf[at]);
            if (key <= last || valueOf[at] == 0) {
                ascending = false;
            }
            last = key;
        }
        System.arraycopy(columnOf, from, columns, size, to - from);
        System.arraycopy(valueOf, from, values, size, to - from);
        tidy &= ascending;
        rows = count;
        size += to - from;
        starts[rows] = size;
    }

    public void append(Block source) {
        append(source, 0, source.size);
    }

    /** Appends a range of another block's entries. */
    public void append(Block source, int from, int to) {
        if (from == to) {
            return;
        }
        int first = source.rowOf(from);
        int last = source.rowOf(to - 1);
        reserve(rows + last - first + 1, size + to - from);
        tidy &= source.tidy && Keys.of(source.ids[first], source.columns[from]) > lastKey();
        System.arraycopy(source.columns, from, columns, size, to - from);
        System.arraycopy(source.values, from, values, size, to - from);
        int at = rows > 0 && ids[rows - 1] == source.ids[first] ? rows - 1 : rows;
        System.arraycopy(source.ids, first, ids, at, last - first + 1);
        int shift = size - from;
        for (int row = 1; row <= last - first; row++) {
            starts[at + row] = source.starts[first + row] + shift;
        }
        rows = at + last - first + 1;
        size += to - from;
        starts[rows] = size;
    }

    /** Hands on the entries in pieces of at most this many, copied to {@code spare} if there are several. */
    public void forEachPiece(int most, Block spare, BlockSink sink) throws IOException {
        if (size > 0 && size <= most) {
            sink.accept(this);
            return;
        }
        for (int from = 0; from < size; from += most) {
            spare.clear();
            spare.append(this, from, Math.min(size, from + most));
            sink.accept(spare);
        }
    }

    /** Drops the entries outside a range of columns. */
    public void keepColumns(int from, int to) {
        int kept = 0;
        int keptRows = 0;
        for (int row = 0, at = 0; row < rows; row++) {
            int before = kept;
            // Which entries stay is unpredictable, so both counts move by a sign bit instead of a branch.
            for (int end = starts[row + 1]; at < end; at++) {
                int column = columns[at];
                columns[kept] = column;
                values[kept] = values[at];
                kept += (~(column - from) & (column - to)) >>> 31;
            }
            ids[keptRows] = ids[row];
            starts[keptRows] = before;
            keptRows += (before - kept) >>> 31;
        }
        rows = keptRows;
        size = kept;
        starts[rows] = size;
    }

    /** Counts the entries written past {@code size}, up to {@code end}, to this row. There must be room for it. */
    void extendRow(int row, int end) {
        if (rows == 0 || ids[rows - 1] != row) {
            ids[rows++] = row;
        }
        starts[rows] = end;
        size = end;
    }

    private int rowOf(int entry) {
        int row = Arrays.binarySearch(starts, 0, rows, entry);
        return row < 0 ? ~row - 1 : row;
    }

    /** A large array grows by little, since the old and the new must fit side by side. */
    private static int grown(int length, int needed) {
        return Math.max(needed, length + (length < LARGE ? length + 16 : length / 4));
    }
}
