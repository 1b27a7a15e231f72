package howdah.io.text;

import howdah.io.settings.Settings;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * Points as delimited text or libsvm.
 *
 * @param id the field that names a point, from 0, or -1
 * @param weight the field that weighs it, or -1
 * @param notes sentences for the summary, such as the columns left out
 */
public record PointText(Columns columns, int id, int weight, List<String> notes) {
    /** Takes the points of a split, in order. */
    @FunctionalInterface
    public interface Sink {
        void accept(PointBatch points) throws IOException;
    }

    public static PointText inspect(Configuration conf, Settings settings, String path) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Finds a saved model's columns in new points. */
    public static PointText inspect(Configuration conf, Settings settings, String path, Columns model)
            throws IOException {
        throw new UnsupportedOperationException();
    }

    public int splitCount() {
        throw new UnsupportedOperationException();
    }

    /** The size of the text, with a guess for compressed files. */
    public long textBytes() {
        throw new UnsupportedOperationException();
    }

    /** A guess from the heads of the files. */
    public long estimatedRows() {
        throw new UnsupportedOperationException();
    }

    public Tally read(Configuration conf, int split, Sink sink) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Adds up the tallies of all splits, and refuses an input without data. */
    public Tally finish(List<Tally> tallies) {
        throw new UnsupportedOperationException();
    }

    /** Reads a small file of centroids for these points, or a k-means result. */
    public double[][] centroids(Configuration conf, String path, int dimensions) throws IOException {
        throw new UnsupportedOperationException();
    }
}
