package howdah.io.text;

import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;

/**
 * What the heads of delimited files show.
 *
 * @param rows the sample's data rows that have the right width
 * @param notes sentences for the summary, to which the choice of columns adds
 */
record Table(Source source, int width, List<Row> rows, List<String> notes) {
    static Table inspect(Configuration conf, Settings settings, String path, List<FileStatus> files, Sample sample)
            throws IOException {
        for (Row row : sample.rows()) {
            if (row.width() > Fields.MOST) {
                throw row.fault("the row has more than the limit of 1,000,000 columns")
                        .refusal(conf, "Write points this wide as libsvm.");
            }
        }
        String mode = settings.text(Setting.HEADER).toLowerCase(Locale.ROOT);
        Preamble.Finder finder = new Preamble.Finder(sample);
        List<String> header = List.of();
        List<String> notes = new ArrayList<>();
        List<Row> data = new ArrayList<>();
        long[] starts = new long[files.size()];
        int depth = Sample.ROWS;
        for (int file = 0; file < starts.length; file++) {
            String name = files.get(file).getPath().toString();
            List<Row> sampled = sample.rows().stream()
                    .filter(row -> row.file().equals(name))
                    .toList();
            List<Row> head = sampled.isEmpty() ? Row.head(conf, name, sample.dialect(), depth) : sampled;
            Preamble preamble =
                    mode.equals("false") ? new Preamble(List.of(), null) : finder.find(head, mode.equals("true"));
            Row names = preamble.header();
            if (names != null && header.isEmpty() && (data.isEmpty() || names.numberCount() == 0)) {
                header = names(conf, names, sample);
            } else if (names != null && !names.repeats(header)) {
                if (names.numberCount() == 0 || names.cell(0).isEmpty()) {
                    throw names.fault(
                                    "the header " + Fault.quote(names.text()) + " differs from that of the first file")
                            .refusal(conf, "Give every part the same columns in the same order.");
                }
                preamble = new Preamble(preamble.titles(), null);
            }
            if (notes.isEmpty() && !preamble.titles().isEmpty()) {
                Row title = preamble.titles().get(0);
                notes.add(title.fault("took " + Fault.quote(title.text()) + " for a title")
                        .describe(conf));
            }
            starts[file] = preamble.end();
            for (Row row : sampled) {
                if (row.offset() >= starts[file] && row.width() == sample.width() && !row.repeats(header)) {
                    data.add(row);
                }
            }
            depth = data.isEmpty() ? depth : preamble.titles().size() + 4;
        }
        if (data.isEmpty() || (sample.rows().size() == 1 && !data.get(0).text().matches(".*[0-9].*"))) {
            throw Source.empty(path);
        }
        int width = header.size();
        for (Row row : data) {
            width = Math.max(width, row.filled());
        }
        boolean whole = sample.rows().stream().anyMatch(Row::multiline);
        return new Table(Source.of(settings, path, files, starts, whole, sample, header), width, data, notes);
    }

    boolean named() {
        return !source.header().isEmpty();
    }

    /** The header's name for a column, or the empty string. */
    String name(int column) {
        return column < source.header().size() ? source.header().get(column) : "";
    }

    /** Whether pandas or R wrote its row numbers here. */
    boolean isRowIndex(int column) {
        return column == 0 && named() && width > 1 && (name(0).isEmpty() || name(0).equals("Unnamed: 0"));
    }

    boolean isEmpty(int column) {
        return rows.stream().allMatch(row -> row.cell(column).isEmpty());
    }

    /** Whether no value of the column is a number, nor looks as if all were meant to be. */
    boolean isText(int column) {
        for (Row row : rows) {
            if (row.isNumber(column)) {
                return false;
            }
        }
        boolean word = false;
        for (int row = 0; row < rows.size() && !word; row++) {
            String cell = rows.get(row).cell(column);
            word = !Spelling.isMissing(cell) && !Spelling.isDecoratedNumber(cell);
        }
        return word || isEmpty(column);
    }

    /** A refusal that names the input. */
    Refusal refusal(String problem) {
        return new Refusal(Fault.name(source.path()) + " " + problem);
    }

    private static List<String> names(Configuration conf, Row header, Sample sample) throws IOException {
        List<String> names = new ArrayList<>(header.cells().subList(0, header.filled()));
        Row last = sample.rows().get(sample.rows().size() - 1);
        if (header.width() == sample.width() - 1
                && header.text().startsWith("\"")
                && last.text().startsWith("\"")) {
            names.add(0, ""); // R's write.table gives its quoted row names no heading.
        }
        int filled = sample.rows().stream()
                .filter(row -> row.width() == sample.width() && row.numberCount() > 0)
                .mapToInt(Row::filled)
                .min()
                .orElse(0);
        if (names.size() > sample.width() || Math.max(names.size(), header.width()) < filled) {
            throw header.fault("the header has " + Fault.count(names.size(), "name") + ", but the rows have "
                            + Fault.count(sample.width(), "field"))
                    .refusal(conf, "Name every column, or put # before the line.");
        }
        return names;
    }
}
