package howdah.io.text;

import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;

/** Reads a file of centroids whole. It has its own dialect and header, and none of its rows is ever skipped. */
final class CentroidText {
    private CentroidText() {}

    static double[][] read(Configuration conf, String path, PointText points, int dimensions) throws IOException {
        PointText text = inspect(conf, path, points, dimensions);
        long most = Runtime.getRuntime().maxMemory() / 4;
        List<double[]> centroids = new ArrayList<>();
        int[] width = {Math.max(dimensions, text.columns().positions().length)};
        for (int split = 0; split < text.splitCount(); split++) {
            text.read(new Cursor(conf, text.source(), split, "Fix the row."), batch -> {
                for (int point = 0; point < batch.count; point++) {
                    int from = batch.starts[point];
                    int to = batch.starts[point + 1];
                    boolean sparse = text.columns().sparse();
                    width[0] = Math.max(width[0], sparse && to > from ? batch.indices[to - 1] + 1 : 0);
                    if ((centroids.size() + 1L) * (width[0] + 4L) * Double.BYTES > most) {
                        throw new Refusal(Fault.name(path) + " holds more centroids than fit in memory. Check that it"
                                + " is the right file, or raise the heap with HOWDAH_OPTS=-Xmx4g.");
                    }
                    double[] centroid = new double[width[0]];
                    for (int at = from; at < to; at++) {
                        centroid[sparse ? batch.indices[at] : at - from] = batch.values[at];
                    }
                    centroids.add(centroid);
                }
            });
        }
        if (width[0] > dimensions && !points.columns().sparse()) {
            throw wrongWidth(path, width[0], dimensions);
        }
        centroids.replaceAll(centroid -> Arrays.copyOf(centroid, width[0]));
        return centroids.toArray(new double[0][]);
    }

    private static PointText inspect(Configuration conf, String path, PointText points, int dimensions)
            throws IOException {
        Settings settings = Settings.of(Map.of());
        List<FileStatus> files = Inputs.list(conf, path);
        Sample glance = Sample.glance(conf, files);
        Columns wanted = points.columns();
        if (glance.rows().isEmpty()) {
            throw Source.empty(path);
        }
        if (LibsvmRows.recognizes(glance)) {
            int firstIndex = wanted.sparse() ? wanted.firstIndex() : LibsvmRows.firstIndex(conf, files);
            return PointText.libsvm(settings, path, files, glance, firstIndex);
        }
        Sample sample = glance.bestDialect(conf, files, settings, dimensions);
        String separators = points.source().dialect().separators();
        if (sample.width() == 1 && dimensions > 1 && separators.length() == 1) {
            sample = glance.bestDialect(conf, files, settings.with(Setting.DELIMITER, separators), dimensions);
        }
        boolean sameHeader = sample.rows().get(0).repeats(points.source().header())
                && sample.rows().size() > 1;
        Table table =
                Table.inspect(conf, sameHeader ? settings.with(Setting.HEADER, "true") : settings, path, files, sample);
        ColumnChoice choice = new ColumnChoice(table);
        int[] chosen = choice.sameNames(wanted);
        if (chosen.length == 0) {
            boolean likeThePoints = table.width() == wanted.fields() && table.width() > dimensions;
            chosen = likeThePoints ? wanted.positions() : choice.numeric(-1, -1);
        }
        if (chosen.length < dimensions || (chosen.length > dimensions && !wanted.sparse())) {
            throw wrongWidth(path, chosen.length, dimensions);
        }
        return new PointText(table.source(), choice.describe(chosen), choice.slots(chosen), -1, -1, List.of());
    }

    private static Refusal wrongWidth(String path, int width, int dimensions) {
        return new Refusal("The centroids in " + Fault.name(path) + " have " + Fault.count(width, "coordinate")
                + ", but the points have " + dimensions + ". Give a row for each centroid, with the clustered columns"
                + " or with all the columns of the points.");
    }
}
