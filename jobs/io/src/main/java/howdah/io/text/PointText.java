package howdah.io.text;

import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;

/**
 * Points as delimited text or libsvm.
 *
 * @param slots each field's place among the coordinates; the weight comes after them
 * @param id the field that names a point, from 0, or -1
 * @param weight the field that weighs it, or -1
 * @param notes sentences for the summary, such as the columns left out
 */
public record PointText(Source source, Columns columns, int[] slots, int id, int weight, List<String> notes) {
    /** Takes the points of a split, in order. */
    @FunctionalInterface
    public interface Sink {
        void accept(PointBatch points) throws IOException;
    }

    public static PointText inspect(Configuration conf, Settings settings, String path) throws IOException {
        return inspect(conf, settings, path, null);
    }

    /** Finds a saved model's columns in new points: by name if both have a header, and otherwise by position. */
    public static PointText inspect(Configuration conf, Settings settings, String path, @Nullable Columns model)
            throws IOException {
        List<FileStatus> files = Inputs.list(conf, path);
        Sample glance = Sample.glance(conf, files);
        if (glance.rows().isEmpty()) {
            throw Source.empty(path);
        }
        boolean sparse = !settings.has(Setting.DELIMITER) && LibsvmRows.recognizes(glance);
        if (model != null && model.sparse() != sparse) {
            throw new Refusal(Fault.name(path) + (sparse ? " is" : " is not") + " libsvm, but the model's points were"
                    + (sparse ? " not" : "") + ". Give new points in the same form.");
        }
        if (sparse) {
            if (model != null) {
                return libsvm(settings, path, files, glance, model.firstIndex());
            }
            boolean given = settings.has(Setting.FIRST_INDEX);
            int firstIndex = given ? settings.count(Setting.FIRST_INDEX) : LibsvmRows.firstIndex(conf, files);
            return libsvm(settings, path, files, glance, firstIndex);
        }
        Table table = Table.inspect(conf, settings, path, files, glance.bestDialect(conf, files, settings, -1));
        ColumnChoice choice = new ColumnChoice(table);
        int id = settings.has(Setting.ID) ? choice.one(settings.text(Setting.ID)) : -1;
        int weight = settings.has(Setting.WEIGHT) ? choice.one(settings.text(Setting.WEIGHT)) : -1;
        int[] chosen;
        if (settings.has(Setting.COLUMNS)) {
            chosen = choice.listed(settings.text(Setting.COLUMNS));
        } else {
            chosen = model == null ? choice.numeric(id, weight) : choice.ofModel(model, id, weight);
        }
        if (model != null && chosen.length != model.positions().length) {
            throw table.refusal("gives " + Fault.count(chosen.length, "column") + " of numbers, but the model has "
                    + model.positions().length + ". Pick them with --columns.");
        }
        if (chosen.length == 0) {
            Row first = table.rows().get(0);
            throw first.fault(Fault.quote(first.text()) + " has no column of numbers to cluster")
                    .refusal(conf, "If its fields are parted by something unusual, give that with --delimiter.");
        }
        int[] slots = choice.slots(chosen);
        if (weight >= 0 && slots[weight] < 0) {
            slots[weight] = chosen.length;
        }
        return new PointText(table.source(), choice.describe(chosen), slots, id, weight, table.notes());
    }

    public int splitCount() {
        return source.splits().size();
    }

    /** The size of the text, with a guess for compressed files. */
    public long textBytes() {
        return source.bytes();
    }

    /** A guess from the heads of the files. */
    public long estimatedRows() {
        return source.rows();
    }

    public Tally read(Configuration conf, int split, Sink sink) throws IOException {
        String remedy =
                Cursor.FIX_OR_SKIP + (columns.positions().length > 1 ? " Leave out a column with --columns." : "");
        return read(new Cursor(conf, source, split, remedy), sink);
    }

    Tally read(Cursor cursor, Sink sink) throws IOException {
        PointBatch batch = new PointBatch(sink);
        int width = 0;
        if (columns.sparse()) {
            LibsvmRows rows = new LibsvmRows(this, cursor, batch);
            cursor.forEachPiece(rows::read);
            width = rows.width();
        } else {
            DelimitedRows rows = new DelimitedRows(cursor, source, slots, id);
            cursor.forEachPiece(lines -> {
                while (fill(batch, rows, lines, cursor)) {
                    batch.flush();
                }
            });
        }
        batch.flush();
        return cursor.tally(width, 0);
    }

    /** Adds up the tallies of all splits, and refuses an input without data. */
    public Tally finish(Configuration conf, List<Tally> tallies) throws IOException {
        Tally total = source.total(conf, tallies);
        if (total.rows() == 0) {
            throw Source.empty(source.path());
        }
        return total;
    }

    /** Reads a small file of centroids for these points, or a k-means result. Those for libsvm may be wider. */
    public double[][] centroids(Configuration conf, String path, int dimensions) throws IOException {
        return CentroidText.read(conf, path, this, dimensions);
    }

    static PointText libsvm(Settings settings, String path, List<FileStatus> files, Sample glance, int firstIndex) {
        for (Setting column : List.of(Setting.COLUMNS, Setting.ID, Setting.WEIGHT)) {
            if (settings.has(column)
                    && (column == Setting.COLUMNS || !List.of("1", "label").contains(settings.text(column)))) {
                throw new Refusal(Fault.name(path) + " is libsvm, which has no columns to pick with --" + column.key()
                        + ". Only its label can be named, as --id label or --weight label.");
            }
        }
        return new PointText(
                Source.of(settings, path, files, new long[files.size()], false, glance, List.of()),
                new Columns(List.of(), new int[0], 0, false, true, firstIndex),
                new int[0],
                settings.has(Setting.ID) ? 0 : -1,
                settings.has(Setting.WEIGHT) ? 0 : -1,
                List.of());
    }

    /** Reads until the batch is full, and returns false if the piece ends first. */
    private boolean fill(PointBatch batch, DelimitedRows rows, Lines lines, Cursor cursor) throws IOException {
        int dimensions = columns.positions().length;
        while (true) {
            int start = batch.end();
            batch.reserve(start + dimensions + 1);
            if (!rows.next(lines, batch.values, start)) {
                return false;
            }
            double mass = weight < 0 ? 1 : batch.values[start + slots[weight]];
            if (mass < 0) {
                cursor.reject(rows.fault(lines, "the weight " + Digits.text(mass) + " is negative"), "");
                continue;
            }
            if (id >= 0) {
                batch.name(rows.id, 0, rows.idLength);
            }
            if (batch.add(start + dimensions, mass, cursor.row())) {
                return true;
            }
        }
    }
}
