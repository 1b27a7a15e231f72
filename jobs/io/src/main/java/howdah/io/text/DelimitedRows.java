package howdah.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Reads the numbers of delimited rows, for matrices and points alike. One scan parses a row in place, without
 * allocating. Whatever it cannot read is taken apart as a {@link Row}, to be passed over or to have its fault named.
 */
final class DelimitedRows {
    /** The slot of a column that is not read. */
    static final int IGNORED = -1;

    /** The slot of a column that was left out because its first rows are empty. It must never hold a number. */
    static final int VACANT = -2;

    private static final int NONE = 256;
    private static final Pattern TOTALS = Pattern.compile("(?i)(grand )?total");

    /** The latest row's id is id[0, idLength). */
    byte[] id = new byte[64];

    int idLength;

    private final Cursor cursor;
    private final Source source;
    private final Fields fields;
    private final int[] slots;
    private final int idColumn;
    private final byte point;
    /** The byte that last ended each column of numbers, and so is expected to again. */
    private final int[] ends;

    private long offset;

    /** Column c goes to position slots[c] of the output. */
    DelimitedRows(Cursor cursor, Source source, int[] slots, int idColumn) {
        this.cursor = cursor;
        this.source = source;
        this.fields = new Fields(source.dialect());
        this.slots = slots;
        this.idColumn = idColumn;
        this.point = source.dialect().barePoint();
        this.ends = new int[slots.length];
        Arrays.fill(ends, NONE);
    }

    /** Reads the next good row into out, from a position on. Returns false at the end of the piece. */
    boolean next(Lines lines, double[] out, int at) throws IOException {
        while (lines.hasLine()) {
            offset = lines.offset(lines.position);
            if (scan(lines, out, at)) {
                cursor.count();
                return true;
            }
            if (examine(lines, out, at)) {
                return true;
            }
        }
        return false;
    }

    /** A fault of the latest row. */
    Fault fault(Lines lines, String cause) {
        return new Fault(lines.piece().file(), offset, cause);
    }

    private boolean scan(Lines lines, double[] out, int at) {
        byte[] text = lines.bytes;
        int next = lines.position;
        int column = 0;
        while (true) {
            if (point == '.') {
                long reached = scanShort(text, next, column, out, at);
                column = (int) (reached >>> 32);
                next = (int) reached;
            }
            if (column == slots.length) {
                break;
            }
            int end = ends[column] == NONE ? -1 : scanNumber(text, next, out, at + slots[column]);
            if (end < 0 || text[end] != ends[column]) {
                end = scanField(lines, next, column, out, at);
                if (end < 0) {
                    return false;
                }
            }
            next = end + 1;
            if (++column == slots.length) {
                break;
            }
        }
        lines.position = text[next] == '\n' && next < lines.limit ? next + 1 : next;
        return true;
    }

    /** Reads short numbers while they last. Returns the column reached in the upper half, and the position below. */
    private long scanShort(byte[] text, int next, int column, double[] out, int at) {
        for (; column < ends.length; column++) {
            int after = Decimals.scanShort(text, next, ends[column], out, at + slots[column]);
            if (after < 0) {
                break;
            }
            next = after;
        }
        return (long) column << 32 | next;
    }

    /** A number of any length, after blanks or in quotes. */
    private int scanNumber(byte[] text, int from, double[] out, int at) {
        if (text[from] == '"') {
            int end = Decimals.scan(text, from + 1, point, out, at);
            return end >= 0 && text[end] == '"' ? end + 1 : -1;
        }
        while (text[from] == ' ') {
            from++;
        }
        return Decimals.scan(text, from, point, out, at);
    }

    /** Any other field. Returns the position of what ends it, or -1 to give the row up. */
    private int scanField(Lines lines, int from, int column, double[] out, int at) {
        byte[] text = lines.bytes;
        fields.multiline = false;
        int end = fields.find(lines, from);
        int slot = slots[column];
        boolean empty = fields.from == fields.to;
        boolean readable = slot >= 0
                ? fields.number(text, out, at + slot)
                : (slot == IGNORED || empty) && !(source.dialect().blanks() && (empty || text[fields.from] == '#'));
        if (!readable || fields.multiline || (column == 0 && fields.doubtfulStart(text))) {
            return -1;
        }
        boolean last = column == slots.length - 1;
        if (column == idColumn) {
            if (id.length < fields.to - fields.from) {
                id = new byte[2 * (fields.to - fields.from)];
            }
            idLength = fields.copy(text, id, 0);
        } else if (slot >= 0 && last == Lines.isBreak(text[end])) {
            ends[column] = text[end];
        }
        if (last) {
            return fields.endOfRow(text, end);
        }
        return Lines.isBreak(text[end]) ? -1 : end;
    }

    private boolean examine(Lines lines, double[] out, int at) throws IOException {
        if (Lines.isBreak(lines.bytes[lines.position])) {
            lines.position++;
            return false;
        }
        Row row = fields.take(lines);
        if (row.multiline() && row.next() > lines.piece().end()) {
            throw cursor.refusal(
                    row.fault("a quoted field holds a line break where the file is cut between two tasks"),
                    "Remove the break, or have one task read it all with -D split-size=1t.");
        }
        if (row.comment() && MatrixMarket.isBanner(row.text())) {
            throw cursor.refusal(
                    row.fault("a Matrix Market file starts here"), "Give it by itself, as a matrix to multiply.");
        }
        if (row.filled() == 0 || row.repeats(source.header()) || (row.comment() && !mayBeData(row))) {
            return false;
        }
        cursor.count();
        if (row.comment()) {
            cursor.reject(
                    row.fault(Fault.quote(row.cell(0)) + " may start a comment or a row"),
                    " Quote it if it is data, or put a blank after its first character.");
            return false;
        }
        String problem = problem(row);
        if (!problem.isEmpty()) {
            cursor.reject(row.fault(problem), advice(row, lines));
            return false;
        }
        if (TOTALS.matcher(row.cell(0)).matches() && lines.atEndOfFile()) {
            cursor.reject(
                    row.fault("the last row, " + Fault.quote(row.cell(0)) + ", looks like the sum of the others"),
                    " If it is data, move it up.");
            return false;
        }
        keep(row, out, at);
        return true;
    }

    private void keep(Row row, double[] out, int at) throws IOException {
        for (int column = 0; column < slots.length; column++) {
            if (slots[column] >= 0) {
                out[at + slots[column]] = row.numbers()[column];
            } else if (slots[column] == VACANT && row.isNumber(column)) {
                throw cursor.refusal(
                        row.fault(source.label(column) + " holds a number here, but is empty in the first rows"),
                        "Say which columns count with --columns.");
            }
        }
        if (idColumn >= 0) {
            id = row.cell(idColumn).getBytes(UTF_8);
            idLength = id.length;
        }
    }

    /** Where the first column is text, "#12,1,2" is as likely a row with the id #12 as a comment. */
    private boolean mayBeData(Row row) {
        String first = row.cell(0);
        return slots[0] < 0
                && first.length() > 1
                && Character.isLetterOrDigit(first.charAt(1))
                && problem(row).isEmpty();
    }

    private String problem(Row row) {
        if (!row.fits(slots.length)) {
            return Fault.quote(row.text()) + " has " + Fault.count(Math.max(1, row.filled()), "field") + ", not "
                    + slots.length;
        }
        for (int column = 0; column < slots.length; column++) {
            if (slots[column] >= 0 && !row.isNumber(column)) {
                return Spelling.problem(row.cell(column), source.label(column));
            }
        }
        return "";
    }

    private String advice(Row row, Lines lines) {
        boolean first = cursor.row() == 0 && (lines.piece().start() == 0 || row.numberCount() == 0);
        if (first) {
            return source.header().isEmpty()
                    ? " If it names the columns, add --header. Put # before a title."
                    : " Put # before a title or a second header.";
        }
        return "";
    }
}
