package howdah.io.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * A row taken apart at leisure: one at the head of a file, or one that the quick scan could not read.
 *
 * @param next the offset of the line after it
 * @param text the start of its first line
 * @param numbers each cell's value, or NaN
 * @param multiline whether a quoted cell holds a line break
 */
record Row(
        String file,
        long offset,
        long next,
        String text,
        List<String> cells,
        double[] numbers,
        boolean comment,
        boolean multiline) {
    static final int LONGEST_TEXT = 4096;

    private static final int FEWEST_IN_HEAD = 8;
    private static final int USUAL_HEAD_BYTES = 32 << 10;
    private static final int MOST_HEAD_BYTES = 2 << 20;

    /** Up to so many rows from the top of a file, without comments and empty rows. Long rows give fewer. */
    static List<Row> head(Configuration conf, String file, Dialect dialect, int most) throws IOException {
        List<Row> rows = new ArrayList<>();
        Fields fields = new Fields(dialect);
        long bytes = 0;
        try (Lines lines = new Lines(conf, Piece.from(file, 0), new byte[8 << 10])) {
            while (rows.size() < most
                    && bytes < (rows.size() < FEWEST_IN_HEAD ? MOST_HEAD_BYTES : USUAL_HEAD_BYTES)
                    && lines.hasLine()) {
                Row row = fields.take(lines);
                if (!row.comment && row.filled() > 0) {
                    rows.add(row);
                    // A header alone, however long, says nothing about the data.
                    bytes += rows.size() > 1 ? row.next - row.offset : 0;
                }
            }
        }
        return rows;
    }

    int width() {
        return cells.size();
    }

    /** The width without empty cells at the end. */
    int filled() {
        int filled = cells.size();
        while (filled > 0 && cells.get(filled - 1).isEmpty()) {
            filled--;
        }
        return filled;
    }

    /** The text in a column, which is empty past the end of the row. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    boolean isNumber(int column) {
        return column < cells.size() && !Double.isNaN(numbers[column]);
    }

    int numberCount() {
        int count = 0;
        for (int column = 0; column < cells.size(); column++) {
            count += isNumber(column) ? 1 : 0;
        }
        return count;
    }

    /** Whether the row fits a table of this width. Separators at its end do no harm. */
    boolean fits(int width) {
        return filled() <= width && width <= width();
    }

    /** Whether the row gives just these names, in any case. */
    boolean repeats(List<String> header) {
        boolean same = !header.isEmpty() && filled() <= header.size();
        // R leaves out the name of its first column.
        int shift = same && header.get(0).isEmpty() && !cell(0).isEmpty() ? 1 : 0;
        for (int column = shift; same && column < header.size(); column++) {
            same = header.get(column).equalsIgnoreCase(cell(column - shift));
        }
        return same;
    }

    Fault fault(String cause) {
        return new Fault(file, offset, cause);
    }
}
