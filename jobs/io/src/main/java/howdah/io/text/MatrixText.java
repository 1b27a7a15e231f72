package howdah.io.text;

import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A matrix as triples, an edge list or Matrix Market.
 *
 * @param slots what each column holds: 0 for the row, 1 for the column, 2 for the value
 * @param notes sentences for the summary
 */
public record MatrixText(
        Source source, int[] slots, @Nullable MatrixMarket market, List<String> notes) {
    /** Takes entries in the order of the file, with indices from 0 to 2147483646. The arrays are used again. */
    @FunctionalInterface
    public interface Sink {
        void accept(int[] rows, int[] columns, double[] values, int count) throws IOException;
    }

    public static MatrixText inspect(Configuration conf, Settings settings, String path) throws IOException {
        List<FileStatus> files = Inputs.list(conf, path);
        Path first = files.get(0).getPath();
        MatrixMarket market = MatrixMarket.read(conf, first.toString());
        if (market != null && files.size() > 1) {
            throw new Refusal(
                    Fault.name(first.toString()) + " is a Matrix Market file, which holds a whole matrix, but "
                            + Fault.name(path) + " has " + files.size() + " files. Name the one to use.");
        }
        Sample glance = Sample.glance(conf, files);
        if (market != null) {
            // Only its place in the file says where a value of an array belongs, so one task reads them all.
            Source source =
                    Source.of(settings, path, files, new long[] {market.start()}, market.array(), glance, List.of());
            int[] slots = market.array()
                    ? new int[] {2}
                    : IntStream.range(0, market.width()).toArray();
            return new MatrixText(source, slots, market, List.of());
        }
        if (glance.rows().isEmpty()) {
            if (!Inputs.isResult(conf, first)) {
                throw Source.empty(path);
            }
            Source nothing = Source.of(settings, path, List.of(), new long[0], false, glance, List.of());
            return new MatrixText(nothing, new int[] {0, 1, 2}, null, List.of());
        }
        Table table = Table.inspect(conf, settings, path, files, glance.bestDialect(conf, files, settings, 3));
        ColumnChoice choice = new ColumnChoice(table);
        int[] slots = choice.slots(columns(conf, table, choice, settings));
        return new MatrixText(table.source(), slots, null, table.notes());
    }

    /** The number of rows that the file declares, or -1. */
    public int declaredRows() {
        return market == null ? -1 : market.rows();
    }

    /** The number of columns that the file declares, or -1. */
    public int declaredColumns() {
        return market == null ? -1 : market.columns();
    }

    public int splitCount() {
        return source.splits().size();
    }

    /** The size of the text, with a guess for compressed files. */
    public long textBytes() {
        return source.bytes();
    }

    /** A guess from the heads of the files. */
    public long estimatedEntries() {
        if (market == null) {
            return source.rows();
        }
        return Math.min(market.entries(), source.bytes()) * (market.mirror() == 0 ? 1 : 2);
    }

    /** Zeros and repeated cells are passed on as they stand, and a symmetric matrix gives both its halves. */
    public Tally read(Configuration conf, int split, Sink sink) throws IOException {
        Cursor cursor = new Cursor(conf, source, split, Cursor.FIX_OR_SKIP);
        Entries entries = new Entries(this, cursor, sink);
        cursor.forEachPiece(entries::read);
        return cursor.tally(0, entries.triangles());
    }

    /** Adds up the tallies of all splits, and checks what only the whole shows. */
    public Tally finish(Configuration conf, List<Tally> tallies) throws IOException {
        Tally total = source.total(conf, tallies);
        long found = total.rows() + total.skippedRows();
        if (market != null && found != market.entries()) {
            throw new Refusal(
                    Fault.name(source.path()) + " declares " + market.entries() + " entries but holds " + found
                            + (found < market.entries() ? ". It may be cut off: copy it again, or fix" : ". Fix")
                            + " its size line.");
        }
        if (total.triangles() == (Tally.BELOW | Tally.ABOVE)) {
            throw new Refusal(
                    Fault.name(source.path()) + " is declared symmetric but lists entries on both sides of the"
                            + " diagonal, so mirroring may count them twice. List one side, or declare it general.");
        }
        return total;
    }

    /** The columns that hold the row, the column and perhaps the value. A header that says which is followed. */
    private static int[] columns(Configuration conf, Table table, ColumnChoice choice, Settings settings)
            throws IOException {
        int[] columns = IntStream.range(0, table.width()).toArray();
        if (settings.has(Setting.COLUMNS)) {
            columns = choice.listed(settings.text(Setting.COLUMNS));
        } else if (table.width() > 3 || table.isRowIndex(0)) {
            columns = choice.numeric(-1, -1);
        }
        int row = named(table, columns, "rows?|i");
        int column = named(table, columns, "col(umn)?s?|j");
        int[] others =
                IntStream.of(columns).filter(at -> at != row && at != column).toArray();
        if (row >= 0 && column >= 0 && others.length <= 1 && !settings.has(Setting.COLUMNS)) {
            columns = IntStream.concat(IntStream.of(row, column), IntStream.of(others))
                    .toArray();
        }
        if (columns.length == 2 && table.rows().get(0).width() > 2) {
            table.notes().add(Fault.name(table.source().path()) + " has no column of values, so each entry is 1.");
        }
        if (columns.length < 2 || columns.length > 3) {
            Row first = table.rows().get(0);
            throw first.fault(Fault.quote(first.text()) + " gives " + Fault.count(columns.length, "column"))
                    .refusal(
                            conf,
                            "A matrix is rows of row,col,value or row,col, or a Matrix Market file."
                                    + " Pick from more columns with -D columns=1,2,3.");
        }
        return columns;
    }

    private static int named(Table table, int[] columns, String names) {
        for (int column : columns) {
            if (table.named() && table.name(column).toLowerCase(Locale.ROOT).matches(names)) {
                return column;
            }
        }
        return -1;
    }
}
