package howdah.io.points;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Damaged;
import howdah.io.run.Json;
import howdah.io.text.Columns;
import howdah.math.Refusal;
import howdah.math.kmeans.Scaling;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * What assign needs besides the centroids. It is stored with every result, so a later version must still read it:
 * add optional keys, or raise the format and keep reading the old one.
 *
 * @param id the column that named the points, as the user gave it, or the empty string
 */
public record Model(int format, int dimensions, Columns columns, String id, boolean cosine, Scaling scaling) {
    public static final String NAME = "_model.json";
    public static final int FORMAT = 1;

    /** Reads the model of the k-means result in this directory. */
    public static Model read(Configuration conf, Path result) throws IOException {
        FileSystem fs = result.getFileSystem(conf);
        Path file = new Path(result, NAME);
        if (!fs.exists(file)) {
            throw new Refusal(result + " is not a k-means result: it has no " + NAME
                    + ". Give the output directory of `howdah kmeans`.");
        }
        JsonNode stored = Json.read(fs, file, JsonNode.class);
        if (stored.path("format").asInt() > FORMAT) {
            throw new Refusal(file + " has format " + stored.path("format") + ", but this Howdah reads up to format "
                    + FORMAT + ". Use a newer Howdah.");
        }
        if (!stored.hasNonNull("columns") || !stored.hasNonNull("scaling") || !stored.hasNonNull("id")) {
            throw new Damaged(file.toString());
        }
        return Json.read(fs, file, Model.class);
    }
}
