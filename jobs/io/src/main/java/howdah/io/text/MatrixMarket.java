package howdah.io.text;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What the banner and the size line of a Matrix Market file declare.
 *
 * @param array whether the values stand alone, column after column
 * @param pattern whether the positions stand alone, each with the value 1
 * @param mirror the factor by which an entry off the diagonal gives its mirror image: 1, -1, or 0 for none
 * @param entries the number of data rows
 * @param start the offset of the first of them
 */
record MatrixMarket(boolean array, boolean pattern, int mirror, int rows, int columns, long entries, long start) {
    private static final Pattern BANNER = Pattern.compile("(?i)%+\\s*MatrixMarket\\s+(matrix|vector)\\b");
    private static final Pattern KNOWN = Pattern.compile("%+\\s*matrixmarket\\s+matrix\\s+"
            + "(coordinate\\s+pattern|(coordinate|array)\\s+(real|double|integer|unsigned-integer))\\s+"
            + "(general|symmetric|skew-symmetric|hermitian)");

    static boolean isBanner(String line) {
        return BANNER.matcher(line).lookingAt();
    }

    /** Reads the top of a file, and gives null if no banner stands there. */
    static @Nullable MatrixMarket read(Configuration conf, String file) throws IOException {
        Fields fields = new Fields(Dialect.BLANKS);
        Row banner = null;
        try (Lines lines = new Lines(conf, Piece.from(file, 0), new byte[8 << 10])) {
            while (lines.hasLine()) {
                Row row = fields.take(lines);
                // A damaged banner must not pass for a comment, or the size line would pass for an entry.
                boolean damaged =
                        row.offset() == 0 && row.text().toLowerCase(Locale.ROOT).contains("%%matrix");
                if (banner == null && (damaged || isBanner(row.text()))) {
                    banner = row;
                } else if (!row.comment() && row.filled() > 0) {
                    if (banner == null && file.matches("(?is).*\\.mtx(\\.gz|\\.bz2)?")) {
                        throw row.fault("no Matrix Market banner comes before this line")
                                .refusal(conf, "Add it, or rename the file if it holds plain triples.");
                    }
                    return banner == null ? null : of(conf, banner, row);
                }
            }
        }
        if (banner != null) {
            throw banner.fault("no size line follows the Matrix Market banner")
                    .refusal(conf, "The file is cut off: copy it again.");
        }
        return null;
    }

    /** The number of fields in a data row. */
    int width() {
        return array ? 1 : pattern ? 2 : 3;
    }

    /** The row of an array's first value in a column. A symmetric array holds only its lower triangle. */
    int firstRow(int column) {
        return mirror == 0 ? 0 : column + (mirror < 0 ? 1 : 0);
    }

    private static MatrixMarket of(Configuration conf, Row banner, Row size) throws IOException {
        String kind = banner.text().toLowerCase(Locale.ROOT);
        if (kind.contains("complex")) {
            throw banner.fault("the matrix is complex, and Howdah multiplies real numbers only")
                    .refusal(conf, "Save its real and imaginary parts as two matrices.");
        }
        if (!KNOWN.matcher(kind).matches()) {
            throw banner.fault("the banner is not one of Matrix Market's")
                    .refusal(conf, "Write one like '%%MatrixMarket matrix coordinate real general'.");
        }
        boolean array = kind.contains("array");
        int mirror = kind.endsWith("general") ? 0 : kind.contains("skew") ? -1 : 1;
        List<String> counts = size.cells();
        if (counts.size() != (array ? 2 : 3) || !counts.stream().allMatch(count -> count.matches("\\+?[0-9]{1,18}"))) {
            throw size.fault(Fault.quote(size.text()) + " is not a size line")
                    .refusal(conf, "It must give the rows and columns" + (array ? "." : " and the number of entries."));
        }
        long rows = Long.parseLong(counts.get(0));
        long columns = Long.parseLong(counts.get(1));
        if (Math.max(rows, columns) > Integer.MAX_VALUE) {
            throw size.fault("the shape " + rows + " x " + columns + " is past the limit of 2147483647 a side")
                    .refusal(conf, "Number the rows and columns in use consecutively.");
        }
        if (mirror != 0 && rows != columns) {
            throw size.fault("a symmetric matrix must be square, but this one is " + rows + " x " + columns)
                    .refusal(conf, "Fix the size, or write 'general' in the banner.");
        }
        long cells = mirror == 0 ? rows * columns : rows * (rows + mirror) / 2;
        long entries = array ? cells : Long.parseLong(counts.get(2));
        return new MatrixMarket(
                array, kind.contains("pattern"), mirror, (int) rows, (int) columns, entries, size.next());
    }
}
