package howdah.dashboard;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/** The sample and the centroids in a plane: as they are in two dimensions, and by principal components above that. */
record Scatter(List<String> titles, double[][] points, JsonNode clusters, double[][] centroids, String remark) {
    /** These two bound the decomposition, whose cost is cubic, to about a second. */
    private static final int MOST_COLUMNS = 1024;

    private static final int MOST_CENTROIDS = 200;

    static Scatter of(Clusters result) {
        JsonNode clusters = result.report().at("/sample/clusters");
        double[][] sample = result.sample();
        double[][] centroids = result.centroids();
        if (result.dimensions() == 1) {
            return new Scatter(
                    List.of(result.columnName(0), "Cluster"),
                    IntStream.range(0, sample.length)
                            .mapToObj(i ->
                                    new double[] {sample[i][0], clusters.path(i).asInt()})
                            .toArray(double[][]::new),
                    clusters,
                    IntStream.range(0, centroids.length)
                            .mapToObj(i -> new double[] {centroids[i][0], i})
                            .toArray(double[][]::new),
                    "");
        }
        if (result.dimensions() == 2) {
            UnaryOperator<double[]> place = result.cosine() ? Scatter::unit : point -> point;
            return new Scatter(
                    List.of(result.columnName(0), result.columnName(1)),
                    map(sample, place),
                    clusters,
                    map(centroids, place),
                    result.cosine() ? "Points are scaled to length 1." : "");
        }
        return projected(result, sample, clusters);
    }

    private static Scatter projected(Clusters result, double[][] sample, JsonNode clusters) {
        double[] spread = result.spread();
        int[] columns = Clusters.best(MOST_COLUMNS, spread.length, column -> spread[column])
                .toArray();
        boolean standardized = result.report().at("/settings/standardize").asBoolean();
        // The space in which the distances were measured, so that near in the picture means near for k-means.
        UnaryOperator<double[]> measured = point -> {
            double[] row = result.cosine() && !standardized ? unit(point) : point;
            return Arrays.stream(columns)
                    .mapToDouble(column -> standardized ? row[column] / result.deviation(column) : row[column])
                    .toArray();
        };
        double[][] points = map(sample, measured);
        double[][] centroids = map(result.centroids(), measured);
        boolean bySample = points.length >= Math.min(centroids.length, MOST_CENTROIDS);
        Plane plane =
                Plane.through(bySample ? points : Arrays.copyOf(centroids, Math.min(centroids.length, MOST_CENTROIDS)));
        String remark = "The axes are the first two principal components of the " + (bySample ? "sample" : "centroids")
                + (columns.length < spread.length ? ", in the " + columns.length + " most telling columns." : ".");
        return new Scatter(
                List.of(plane.title(0), plane.title(1)),
                map(points, plane::project),
                clusters,
                map(centroids, plane::project),
                remark);
    }

    /** With the centred rows X = U S Vᵀ, the principal components are the columns of V, and S² gives their variances. */
    private record Plane(RealVector mean, RealMatrix components, double[] singularValues) {
        static Plane through(double[][] rows) {
            RealMatrix centred = MatrixUtils.createRealMatrix(rows);
            RealVector mean = MatrixUtils.createRealVector(IntStream.range(0, rows[0].length)
                    .mapToDouble(column -> StatUtils.mean(centred.getColumn(column)))
                    .toArray());
            for (int row = 0; row < rows.length; row++) {
                centred.setRowVector(row, centred.getRowVector(row).subtract(mean));
            }
            SingularValueDecomposition svd = new SingularValueDecomposition(centred);
            RealMatrix leading = svd.getVT().getSubMatrix(0, Math.min(1, rows.length - 1), 0, rows[0].length - 1);
            return new Plane(mean, leading, Arrays.copyOf(svd.getSingularValues(), rows[0].length));
        }

        double[] project(double[] point) {
            RealVector centred = MatrixUtils.createRealVector(point).subtract(mean);
            return Arrays.copyOf(components.operate(centred).toArray(), 2);
        }

        String title(int axis) {
            double norm = MathArrays.safeNorm(singularValues);
            double share = norm > 0 ? Math.pow(singularValues[axis] / norm, 2) : 0;
            return String.format(Locale.ROOT, "Component %d (%.0f%% of the variance)", axis + 1, 100 * share);
        }
    }

    private static double[] unit(double[] point) {
        double length = MathArrays.safeNorm(point);
        return length == 0 ? point : Arrays.stream(point).map(x -> x / length).toArray();
    }

    private static double[][] map(double[][] rows, UnaryOperator<double[]> change) {
        return Arrays.stream(rows).map(change).toArray(double[][]::new);
    }
}
