package howdah.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Cuts rows into fields. Quotes follow RFC 4180, and one that does not close properly is an ordinary character. Blanks
 * around a field are no part of it.
 */
final class Fields {
    static final int MOST = 1_000_000;

    /** The word "total" as {@link Words} loads it. */
    private static final long TOTAL = 0x6c61746f74L;

    private static final int LONGEST_QUOTE = 1 << 20;
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|[A-Z/0]+[!?])");

    /** The content of the latest field. */
    int from;

    int to;
    /** Set once an opening quote is not closed on its own line. */
    boolean multiline;

    private final boolean blanks;
    private final byte separator;
    private final byte otherSeparator;
    private final byte point;
    private final byte otherPoint;
    private boolean quoted;
    private boolean starved;

    Fields(Dialect dialect) {
        String separators = dialect.blanks() ? " \t" : dialect.separators();
        blanks = dialect.blanks();
        separator = (byte) separators.charAt(0);
        otherSeparator = (byte) separators.charAt(separators.length() - 1);
        point = dialect.barePoint();
        otherPoint = (byte) dialect.points().charAt(dialect.points().length() - 1);
    }

    /** Finds the field at a position, and returns the position of the separator or line break after it. */
    int find(Lines lines, int at) {
        byte[] text = lines.bytes;
        from = skipBlanks(text, at);
        int end = text[from] == '"' ? findQuoted(text, lines.limit) : -1;
        quoted = end >= 0;
        if (!quoted) {
            end = from;
            while (!endsField(text[end])) {
                end++;
            }
            to = end;
        }
        while (to > from && isBlank(text[to - 1])) {
            to--;
        }
        return end;
    }

    /** The position of the line break, if no further field with content comes before it; otherwise -1. */
    int endOfRow(byte[] text, int at) {
        while (isBlank(text[at]) || text[at] == separator || text[at] == otherSeparator) {
            at++;
        }
        return Lines.isBreak(text[at]) ? at : -1;
    }

    /** Reads the latest field as a finite number, if it is one. */
    boolean number(byte[] text, double[] out, int at) {
        return from < to
                && ((point == '.' && Decimals.scanShort(text, from, text[to], out, at) == to + 1)
                        || Decimals.scan(text, from, point, out, at) == to
                        || (otherPoint != point && Decimals.scan(text, from, otherPoint, out, at) == to));
    }

    /** Copies the latest field, each doubled quote as one, and returns the position after the copy. */
    int copy(byte[] text, byte[] out, int at) {
        int next = from;
        while (next < to) {
            out[at++] = text[next];
            next += quoted && text[next] == '"' ? 2 : 1;
        }
        return at;
    }

    /** Takes the next row, whatever it holds, and moves on to the line after it. */
    Row take(Lines lines) throws IOException {
        Row row = cut(lines);
        while (starved) {
            boolean more = lines.extend();
            row = cut(lines);
            starved &= more;
        }
        lines.position += (int) (row.next() - row.offset());
        return row;
    }

    /** Whether the latest field, as the first of its line, may start a comment, a byte order mark or a row of totals. */
    boolean doubtfulStart(byte[] text) {
        return (!quoted && (text[from] == '#' || text[from] == '%' || text[from] == (byte) 0xef))
                || (to - from >= 5 && ((Words.get(text, to - 5) | 0x2020202020L) & 0xffffffffffL) == TOTAL);
    }

    /** Files that were joined have one at the start of any line. */
    static int skipByteOrderMark(byte[] text, int at) {
        return (Words.get(text, at) & 0xffffff) == 0xbfbbef ? at + 3 : at;
    }

    private Row cut(Lines lines) {
        byte[] text = lines.bytes;
        int start = skipByteOrderMark(text, lines.position);
        int lineEnd = lines.endOfLine(start);
        String line = new String(text, start, Math.min(lineEnd - start, Row.LONGEST_TEXT), UTF_8).strip();
        boolean comment = line.startsWith("%")
                || (line.startsWith("#") && !SPREADSHEET_ERROR.matcher(line).lookingAt());
        List<String> cells = new ArrayList<>();
        double[] numbers = new double[16];
        multiline = false;
        starved = false;
        int end = start - 1;
        do {
            end = find(lines, end + 1);
            if (blanks && !quoted && (from == to || (text[from] == '#' && to == from + 1))) {
                break;
            }
            if (cells.size() == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * numbers.length);
            }
            if (!number(text, numbers, cells.size())) {
                numbers[cells.size()] = Double.NaN;
            }
            byte[] cell = new byte[to - from];
            cells.add(cell.length == 0 ? "" : new String(cell, 0, copy(text, cell, 0), UTF_8));
        } while (!Lines.isBreak(text[end]) && cells.size() <= MOST);
        int rowEnd = comment ? lineEnd : lines.endOfLine(end);
        boolean crlf = text[rowEnd] == '\r' && text[rowEnd + 1] == '\n' && rowEnd + 1 < lines.limit;
        return new Row(
                lines.piece().file(),
                lines.offset(lines.position),
                lines.offset(rowEnd + (crlf ? 2 : 1)),
                line,
                cells,
                numbers,
                comment,
                rowEnd > lineEnd);
    }

    private int findQuoted(byte[] text, int limit) {
        int last = Math.min(limit, from + LONGEST_QUOTE);
        int close = from + 1;
        while (close < last && (text[close] != '"' || text[close + 1] == '"')) {
            multiline |= Lines.isBreak(text[close]);
            close += text[close] == '"' ? 2 : 1;
        }
        if (close >= last) {
            starved |= last == limit;
            return -1;
        }
        int end = blanks ? close + 1 : skipBlanks(text, close + 1);
        if (!endsField(text[end])) {
            return -1;
        }
        to = close;
        do {
            from++;
        } while (isBlank(text[from]));
        return end;
    }

    private int skipBlanks(byte[] text, int at) {
        while (isBlank(text[at]) && (blanks || !endsField(text[at]))) {
            at++;
        }
        return at;
    }

    private boolean endsField(byte character) {
        return character == separator || character == otherSeparator || Lines.isBreak(character);
    }

    private static boolean isBlank(byte character) {
        return character == ' ' || character == '\t';
    }
}
