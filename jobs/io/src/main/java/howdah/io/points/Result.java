package howdah.io.points;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.io.run.Run;
import howdah.io.text.Digits;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Fit;
import howdah.math.kmeans.Nearest;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Screen;
import howdah.math.kmeans.Space;
import howdah.math.kmeans.Workload;
import howdah.math.seeding.Pick;
import howdah.math.seeding.Sample;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/** The files and the figures of a finished k-means run. */
public final class Result {
    public static final String CENTROIDS = "centroids.csv";

    /** Above this many columns, the report says nothing about single columns or points. */
    public static final int MOST_SHOWN_COLUMNS = 2000;

    public static final int MOST_SHOWN_POINTS = 1000;

    private static final int MOST_SHOWN_NUMBERS = 20_000;
    private static final String PICTURE = "picture";
    private static final int MOST_NAMED_CLUSTERS = 10;

    private Result() {}

    /** Keeps a few points for the pictures of the report. */
    public static void keepPicture(Run run, Sample sample) throws IOException {
        int dimensions = sample.space().dimensions();
        int count = dimensions > MOST_SHOWN_COLUMNS ? 0 : Math.min(MOST_SHOWN_POINTS, MOST_SHOWN_NUMBERS / dimensions);
        try (BlockWriter out = new BlockWriter(run.fs().create(run.path(PICTURE)))) {
            PointBlocks.writeAll(out, count == 0 ? List.of() : Pick.blocks(sample.thin(count)));
        }
    }

    /** Notes how centroids fit the points. */
    public static void note(Run run, Space space, Fit fit) throws IOException {
        double sse = space.shownError(fit.error());
        run.report().note(new TreeMap<>(Map.of("sse", sse, "sizes", fit.sizes())));
        if (Double.isInfinite(sse)) {
            run.report().addNote("The SSE is too large for float64. The clusters are not affected.");
        }
    }

    /** Writes the centroids and the model into a staged result, and completes the report. */
    public static void write(Run run, PointSet points, Centroid[] centroids, Fit fit, Path directory)
            throws IOException {
        Space space = points.space();
        try (OutputStream out = run.fs().create(new Path(directory, CENTROIDS))) {
            print(space, centroids, out);
        }
        Path model = run.path(PointSet.DIRECTORY + "/" + Model.NAME);
        FileUtil.copy(run.fs(), model, run.fs(), new Path(directory, Model.NAME), false, run.conf());
        note(run, space, fit);
        noteEmpty(run, fit);
        Map<String, Object> facts = new LinkedHashMap<>();
        if (points.origin() == PointSet.Origin.EARLIER_RESULT) {
            Centroid[] earlier = points.given(run);
            double[] drift = new double[centroids.length];
            Arrays.setAll(drift, c -> space.shownDistance(space.distance(earlier[c], centroids[c])));
            facts.put("drift", drift);
        }
        try (BlockReader in = BlockReader.open(run.fs(), run.path(PICTURE), 0)) {
            for (Points picture : PointBlocks.readAll(in)) {
                facts.put("sample", picture(space, picture, centroids));
            }
        }
        run.report().note(facts);
    }

    private static void print(Space space, Centroid[] centroids, OutputStream out) throws IOException {
        byte[] text = new byte[1 << 16];
        int at = 0;
        for (Centroid centroid : centroids) {
            double[] row = space.leave(centroid.coordinates());
            for (int j = 0; j < row.length; j++) {
                if (at + Digits.ROOM >= text.length) {
                    out.write(text, 0, at);
                    at = 0;
                }
                at = Digits.writeDouble(text, at, row[j] + 0.0);
                text[at++] = (byte) (j + 1 < row.length ? ',' : '\n');
            }
        }
        out.write(text, 0, at);
    }

    private static void noteEmpty(Run run, Fit fit) throws IOException {
        List<String> empty = IntStream.range(0, fit.sizes().length)
                .filter(c -> fit.sizes()[c] == 0)
                .mapToObj(Integer::toString)
                .toList();
        int named = Math.min(empty.size(), MOST_NAMED_CLUSTERS);
        String names = String.join(", ", empty.subList(0, named))
                + (named < empty.size() ? " and " + (empty.size() - named) + " more" : "");
        if (empty.size() == 1) {
            run.report().addNote("Cluster " + names + " is empty, and keeps its centroid and its number.");
        } else if (named > 0) {
            run.report().addNote("Clusters " + names + " are empty, and keep their centroids and their numbers.");
        }
    }

    private static Map<String, Object> picture(Space space, Points picture, Centroid[] centroids) {
        Workload workload = new Workload(picture.count(), picture.size(), space.dimensions(), picture.sparse());
        List<double[]> rows = new ArrayList<>();
        for (int row = 0; row < picture.count(); row++) {
            rows.add(space.leave(picture.coordinates(row, space.dimensions())));
        }
        Map<String, Object> sample = new LinkedHashMap<>();
        sample.put("points", rows);
        sample.put("clusters", new Nearest(Screen.once(space, workload, centroids)).label(picture));
        return sample;
    }
}
