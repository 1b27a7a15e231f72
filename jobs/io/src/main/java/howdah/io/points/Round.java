package howdah.io.points;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.io.run.Run;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Fit;
import howdah.math.kmeans.Space;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * Where the loop stands after a step, which is all that the next one needs. Seeding is step 0. A step commits
 * {@code steps/N}; the check then marks it, and only a marked step is built on. So either may be killed and run again.
 *
 * @param iterations those of all steps so far
 * @param history for each iteration of this step, the error that it started from and its largest shift, as shown
 * @param fit how these centroids fit the points; of no clusters if the step has not measured them
 */
public record Round(int step, int iterations, Status status, double[][] history, Fit fit, double[][] coordinates) {
    public static final String DIRECTORY = "steps";
    public static final String FILE = "round";
    public static final String CHECKED = "checked";

    public enum Status {
        GOING,
        CONVERGED,
        OUT_OF_ITERATIONS
    }

    public static double[][] coordinates(Centroid[] centroids) {
        return Arrays.stream(centroids).map(Centroid::coordinates).toArray(double[][]::new);
    }

    public static String directory(int step) {
        return DIRECTORY + "/" + step;
    }

    /** The number of the last step that is committed. */
    public static int latest(Run run) throws IOException {
        return Arrays.stream(run.fs().listStatus(run.path(DIRECTORY)))
                .mapToInt(step -> Integer.parseInt(step.getPath().getName()))
                .max()
                .orElse(0);
    }

    public static Round read(Run run, int step) throws IOException {
        try (BlockReader in = BlockReader.open(run.fs(), run.path(directory(step) + "/" + FILE), 0)) {
            long[] facts = Stored.readLongs(in);
            Status status = Status.values()[(int) facts[1]];
            return new Round(
                    step, (int) facts[0], status, Stored.readRows(in), Stored.readFit(in), Stored.readRows(in));
        }
    }

    /** Writes the round and closes the file. */
    @SuppressWarnings("EnumOrdinal") // The file lives no longer than its run.
    public void write(OutputStream file) throws IOException {
        try (BlockWriter out = new BlockWriter(file)) {
            Stored.write(out, new long[] {iterations, status.ordinal()});
            Stored.write(out, history);
            Stored.write(out, fit);
            Stored.write(out, coordinates);
        }
    }

    public Centroid[] centroids(Space space) {
        return Arrays.stream(coordinates).map(space::at).toArray(Centroid[]::new);
    }

    public boolean measured() {
        return fit.sizes().length > 0;
    }
}
