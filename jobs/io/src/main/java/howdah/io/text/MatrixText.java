package howdah.io.text;

import howdah.io.settings.Settings;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * A matrix as triples, an edge list or Matrix Market.
 *
 * @param declaredRows the shape that the file declares, or -1
 * @param notes sentences for the summary
 */
public record MatrixText(int declaredRows, int declaredColumns, List<String> notes) {
    /** Takes entries in the order of the file, with indices from 0 to 2147483646. The arrays are used again. */
    @FunctionalInterface
    public interface Sink {
        void accept(int[] rows, int[] columns, double[] values, int count) throws IOException;
    }

    public static MatrixText inspect(Configuration conf, Settings settings, String path) throws IOException {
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
    public long estimatedEntries() {
        throw new UnsupportedOperationException();
    }

    /** Zeros and repeated cells are passed on as they stand. */
    public Tally read(Configuration conf, int split, Sink sink) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Adds up the tallies of all splits, and checks what only the whole shows. */
    public Tally finish(List<Tally> tallies) {
        throw new UnsupportedOperationException();
    }
}
