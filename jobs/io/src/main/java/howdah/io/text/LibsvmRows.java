package howdah.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;

/** Reads libsvm rows: a label that may be absent, then {@code index:value} pairs, then perhaps {@code # a comment}. */
final class LibsvmRows {
    private static final Pattern PAIR = Pattern.compile("(qid|[0-9]+):[^:]+");
    private static final byte[] QUERY = "qid:".getBytes(UTF_8);
    private static final byte POINT = '.';
    private static final long SEARCHED_FOR_ZERO = 64 << 20;

    private final PointText text;
    private final Cursor cursor;
    private final PointBatch batch;
    private final Fields fields = new Fields(Dialect.BLANKS);
    private final double[] number = new double[1];
    private int width;

    /** Of the row being read: the end of its values in the batch, its weight, and its largest column. */
    private int end;

    private double weight;
    private int largest;

    LibsvmRows(PointText text, Cursor cursor, PointBatch batch) {
        this.text = text;
        this.cursor = cursor;
        this.batch = batch;
    }

    /** Whether the rows with more than a label are mostly made of pairs. */
    static boolean recognizes(Sample glance) {
        int balance = 0;
        for (Row row : glance.rows()) {
            int last = row.width() - 1;
            if (row.text().indexOf(':') >= 0
                    && PAIR.matcher(row.cell(last)).matches()
                    && PAIR.matcher(row.cell(Math.min(1, last))).matches()
                    && row.cell(last).indexOf(',') < 0
                    && (last == 0
                            || row.cell(0).split("[,;]", -1).length == 1
                            || row.cell(0).matches("[0-9,]+"))) {
                balance += 2;
            } else if (last > 0 || !row.isNumber(0)) {
                balance--;
            }
        }
        return balance > 0;
    }

    /** The format counts from 1, but scikit-learn writes it from 0. */
    static int firstIndex(Configuration conf, List<FileStatus> files) throws IOException {
        byte[] buffer = new byte[64 << 10];
        long left = SEARCHED_FOR_ZERO;
        for (int file = 0; file < files.size() && left > 0; file++) {
            try (Lines lines =
                    new Lines(conf, new Piece(files.get(file).getPath().toString(), 0, left), buffer)) {
                while (lines.hasLine()) {
                    if (hasIndexZero(lines.bytes, lines.position, lines.limit)) {
                        return 0;
                    }
                    lines.position = lines.limit;
                }
                left -= lines.offset(lines.position);
            }
        }
        return 1;
    }

    private static boolean hasIndexZero(byte[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            if ((short) Words.get(text, at) == ('0' | ':' << 8) && (at == from || text[at - 1] <= ' ')) {
                return true;
            }
        }
        return false;
    }

    /** One more than the largest column seen. */
    int width() {
        return width;
    }

    void read(Lines lines) throws IOException {
        while (lines.hasLine()) {
            int start = lines.position;
            fields.multiline = false;
            int first = fields.find(lines, Fields.skipByteOrderMark(lines.bytes, start));
            if (fields.from == fields.to || lines.bytes[fields.from] == '#' || lines.bytes[fields.from] == '%') {
                lines.position = lines.endOfLine(start) + 1;
                continue;
            }
            cursor.count();
            String problem = fields.multiline ? "a quote is not closed" : label(lines.bytes);
            if (problem.isEmpty()) {
                problem = pairs(lines, isPair(lines.bytes) ? fields.from : first);
            }
            if (problem.isEmpty()) {
                width = Math.max(width, largest + 1);
                if (batch.add(end, weight, cursor.row())) {
                    batch.flush();
                }
            } else {
                lines.position = lines.endOfLine(start) + 1;
                cursor.reject(new Fault(lines.piece().file(), lines.offset(start), problem), "");
            }
        }
    }

    private boolean isPair(byte[] bytes) {
        for (int at = fields.from; at < fields.to; at++) {
            if (bytes[at] == ':') {
                return true;
            }
        }
        return false;
    }

    /** The label can serve as the id or the weight. */
    private String label(byte[] bytes) {
        weight = 1;
        if (text.id() >= 0) {
            batch.name(bytes, fields.from, isPair(bytes) ? fields.from : fields.to);
        }
        if (text.weight() >= 0) {
            if (!fields.number(bytes, number, 0) || number[0] < 0) {
                return "the weight " + field(bytes) + " is not a number, 0 or more";
            }
            weight = number[0];
        }
        return "";
    }

    /** Reads the pairs into the batch and moves to the next line, or says what is wrong. */
    private String pairs(Lines lines, int from) throws IOException {
        byte[] bytes = lines.bytes;
        int firstIndex = text.columns().firstIndex();
        int at = from;
        boolean rising = true;
        end = batch.end();
        largest = -1;
        while (!Lines.isBreak(bytes[at]) && bytes[at] != '#') {
            if (bytes[at] == ' ' || bytes[at] == '\t') {
                at++;
                continue;
            }
            int colon = scan(bytes, at, ':');
            double index = number[0];
            int next = colon < 0 || bytes[colon] != ':' ? -1 : scan(bytes, colon + 1, ' ');
            if (next < 0 || (bytes[next] > ' ' && bytes[next] != '#')) {
                next = fields.find(lines, at);
                if (!Arrays.equals(bytes, at, at + QUERY.length, QUERY, 0, QUERY.length)) {
                    return field(bytes) + " is not an index:value pair of finite numbers";
                }
            } else if (index < firstIndex || index >= Integer.MAX_VALUE || index != (int) index) {
                return badIndex(lines, index);
            } else {
                int column = (int) index - firstIndex;
                rising &= column > largest;
                largest = Math.max(largest, column);
                batch.reserve(end + 1);
                batch.indices[end] = column;
                batch.values[end] = number[0];
                end += number[0] == 0 ? 0 : 1;
            }
            at = next;
        }
        lines.position = lines.endOfLine(at) + 1;
        return rising ? "" : sort();
    }

    private int scan(byte[] bytes, int at, char expected) {
        int after = Decimals.scanShort(bytes, at, expected, number, 0);
        return after > 0 ? after - 1 : Decimals.scan(bytes, at, POINT, number, 0);
    }

    private String badIndex(Lines lines, double index) throws IOException {
        if (index == 0) {
            throw cursor.refusal(
                    new Fault(
                            lines.piece().file(),
                            lines.offset(lines.position),
                            "the index 0 appears, but the indices were taken to start at 1"),
                    "If they start at 0, cluster with -D first-index=0.");
        }
        return "the index " + Digits.text(index) + " is not a whole number from "
                + text.columns().firstIndex() + " to 2147483646";
    }

    private String sort() {
        int start = batch.end();
        double[] values = Arrays.copyOfRange(batch.values, start, end);
        long[] order = new long[values.length];
        Arrays.setAll(order, i -> (long) batch.indices[start + i] << 32 | i);
        Arrays.sort(order);
        for (int i = 0; i < order.length; i++) {
            batch.indices[start + i] = (int) (order[i] >>> 32);
            batch.values[start + i] = values[(int) order[i]];
            if (i > 0 && order[i] >>> 32 == order[i - 1] >>> 32) {
                return "the index " + ((order[i] >>> 32) + text.columns().firstIndex()) + " appears twice";
            }
        }
        return "";
    }

    private String field(byte[] bytes) {
        return Fault.quote(new String(bytes, fields.from, fields.to - fields.from, UTF_8));
    }
}
