package howdah.bench;

import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Nearest;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Scaling;
import howdah.math.kmeans.Screen;
import howdah.math.kmeans.Space;
import howdah.math.kmeans.Workload;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Nanoseconds to find one point's nearest centroid exactly, with no help from earlier iterations. */
public class NearestCentroid extends Timed {
    private static final int POINTS = 4096;

    /** Dimensions, then centroids. */
    @Param({"3x16", "32x100", "256x256"})
    public String size = "";

    @Param({"vector", "portable"})
    public String kernel = "";

    private Points points;
    private Nearest nearest;

    @Setup
    public void prepare() {
        System.setProperty("howdah.kernel", kernel);
        int dimensions = Integer.parseInt(size.substring(0, size.indexOf('x')));
        double[] reaches = new double[dimensions];
        Arrays.fill(reaches, 1);
        Space space = new Space(false, Scaling.NONE, reaches);
        double[] values = random.doubles((long) POINTS * dimensions, -1, 1).toArray();
        points = space.enter(new Points(POINTS, dimensions, values, new int[0], new int[0], new double[0]));
        Centroid[] centroids = new Centroid[Integer.parseInt(size.substring(size.indexOf('x') + 1))];
        Arrays.setAll(centroids, row -> space.at(points, row));
        Workload large = new Workload(10_000_000, 10_000_000L * dimensions, dimensions, false);
        nearest = new Nearest(Screen.once(space, large, centroids));
    }

    @Benchmark
    @OperationsPerInvocation(POINTS)
    public int[] point() {
        return nearest.label(points);
    }
}
