package howdah.io.text;

import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;

/**
 * The first rows of an input, cut by one dialect.
 *
 * @param width the number of cells that most rows have
 */
record Sample(Dialect dialect, List<Row> rows, int width) {
    static final int ROWS = 200;

    private static final int FILES = 16;

    /** Where two dialects explain the rows equally well, the earlier wins. The last is Hadoop's key, tab, value. */
    private static final List<String> SEPARATORS = List.of(",", ";", "\t", "|", " ", ",\t");

    static Sample read(Configuration conf, List<FileStatus> files, Dialect dialect) throws IOException {
        List<Row> rows = new ArrayList<>();
        long bytes = 0;
        for (int file = 0, used = 0; file < files.size() && used < FILES && bytes < 16 << 10; file++) {
            List<Row> head = Row.head(conf, files.get(file).getPath().toString(), dialect, ROWS);
            rows.addAll(head);
            for (Row row : head) {
                bytes += row.next() - row.offset();
            }
            used += head.isEmpty() ? 0 : 1;
        }
        Map<Integer, Integer> votes = new LinkedHashMap<>();
        for (Row row : rows) {
            int vote = row.numberCount() == 0 ? 1 : 2 * row.numberCount() < row.filled() ? 3 : 4;
            votes.put(row.width(), votes.getOrDefault(row.width(), 0) + vote);
        }
        int width = 0;
        for (Map.Entry<Integer, Integer> vote : votes.entrySet()) {
            width = vote.getValue() > votes.getOrDefault(width, 0) ? vote.getKey() : width;
        }
        return new Sample(dialect, rows, width);
    }

    /** The top of an input cut at blanks, which shows what kind of text it is. Anything but text is refused. */
    static Sample glance(Configuration conf, List<FileStatus> files) throws IOException {
        Sample sample = read(conf, files, Dialect.BLANKS);
        if (!sample.rows.isEmpty() && sample.rows.get(0).text().indexOf('\0') >= 0) {
            throw sample.rows
                    .get(0)
                    .fault("this is binary data or UTF-16, not UTF-8 text")
                    .refusal(conf, "Save it as CSV in UTF-8. A compressed file's name must end in .gz or .bz2.");
        }
        return sample;
    }

    /** The dialect under which most digits of these rows fall into numbers. A tie goes to the expected width. */
    Sample bestDialect(Configuration conf, List<FileStatus> files, Settings settings, int expectedWidth)
            throws IOException {
        boolean given = settings.has(Setting.DELIMITER);
        Sample best = this;
        long bestScore = -1;
        for (String separators : given ? List.of(separator(settings)) : SEPARATORS) {
            for (String points : List.of(".", ",")) {
                boolean plain = separators.equals(" ") && points.equals(".");
                boolean possible = (given || plain || shows(separators))
                        && (points.equals(".") || shows(separators.startsWith(",") ? ",\"" : ","));
                if (possible) {
                    Sample other = plain ? this : read(conf, files, new Dialect(separators, points));
                    // Blanks also part the words and numbers of a text, so they must explain everything to win.
                    boolean weak = other.dialect.blanks() && bestScore > 1 && best.width > 1 && !other.allNumbers();
                    // With no other separator in most rows, a comma parts fields.
                    weak |= !given && points.equals(",") && other.width < 2;
                    long score = 2 * other.digitsInNumbers() + (other.width == expectedWidth ? 1 : 0);
                    if (score > bestScore && !weak) {
                        best = other;
                        bestScore = score;
                    }
                }
            }
        }
        return best.withSurePoint(conf);
    }

    private static String separator(Settings settings) {
        String given = settings.text(Setting.DELIMITER);
        return switch (given.toLowerCase(Locale.ROOT)) {
            case "tab", "\\t" -> "\t";
            case "space" -> " ";
            default -> given;
        };
    }

    /** Whether some row has all these characters. */
    private boolean shows(String characters) {
        for (Row row : rows) {
            String text = row.text();
            if (text.indexOf(characters.charAt(0)) >= 0
                    && text.indexOf(characters.charAt(characters.length() - 1)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private boolean allNumbers() {
        return 2 * rows.stream().filter(row -> row.numberCount() == width).count() >= rows.size();
    }

    private long digitsInNumbers() {
        long digits = 0;
        for (Row row : rows) {
            int columns = row.fits(width) ? width : 0;
            for (int column = 0; column < columns; column++) {
                String cell = row.isNumber(column) ? row.cell(column) : "";
                for (int i = 0; i < cell.length(); i++) {
                    digits += cell.charAt(i) >= '0' && cell.charAt(i) <= '9' ? 1 : 0;
                }
            }
        }
        return digits;
    }

    /** Between semicolons a comma is a decimal point. Elsewhere some number must show that it groups no thousands. */
    private Sample withSurePoint(Configuration conf) throws IOException {
        boolean semicolons = dialect.separators().equals(";");
        if (!semicolons && dialect.points().equals(".")) {
            return this;
        }
        Fault doubt = null;
        for (Row row : rows) {
            for (int column = 0; column < row.width(); column++) {
                String cell = row.cell(column);
                if (row.isNumber(column) && cell.contains(dialect.points())) {
                    if (semicolons || !Spelling.mayGroupThousands(cell)) {
                        return this;
                    }
                    if (doubt == null) {
                        doubt = row.fault("the comma in " + Fault.quote(cell) + " may mark decimals or thousands");
                    }
                }
            }
        }
        if (doubt != null) {
            throw doubt.refusal(conf, "Write numbers like 1234.5, or part the fields with semicolons.");
        }
        return new Sample(new Dialect(dialect.separators(), semicolons ? ".," : "."), rows, width);
    }
}
