package howdah.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Json;
import howdah.math.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A k-means result: its report and its centroids, in the input's units. */
record Clusters(JsonNode report, double[][] centroids) {
    /** The keys of a report that only the scatter plot and the profiles need. */
    static final List<String> BULKY_KEYS = List.of("sample", "columns", "columnMeans", "columnDeviations");

    static Clusters read(FileSystem fs, Path output, JsonNode report) throws IOException {
        Path file = new Path(output, "centroids.csv");
        String changed = file + " is not as Howdah wrote it: it needs a row of numbers for each cluster.";
        try (BufferedReader in = new BufferedReader(new InputStreamReader(fs.open(file), UTF_8))) {
            double[][] rows = in.lines()
                    .map(line -> Arrays.stream(line.split(","))
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .toArray(double[][]::new);
            int width = report.path("dimensions").asInt();
            if (rows.length != report.path("sizes").size()
                    || Arrays.stream(rows).anyMatch(r -> r.length != width)) {
                throw new Refusal(changed);
            }
            return new Clusters(report, rows);
        } catch (NumberFormatException notNumber) {
            throw new Refusal(changed);
        }
    }

    int dimensions() {
        return centroids[0].length;
    }

    String columnName(int column) {
        return report.path("columns").path(column).asText("column " + (column + 1));
    }

    double size(int cluster) {
        return report.path("sizes").path(cluster).asDouble();
    }

    double[][] sample() {
        JsonNode points = report.at("/sample/points");
        return points.isArray() ? Json.MAPPER.convertValue(points, double[][].class) : new double[0][];
    }

    boolean cosine() {
        return report.at("/settings/distance").asText().equals("cosine");
    }

    /** A column's standard deviation over the points, or 1 where that is 0 or unknown. */
    double deviation(int column) {
        double deviation = report.path("columnDeviations").path(column).asDouble();
        return deviation > 0 ? deviation : 1;
    }

    /** The mean of the centroids, weighted by their sizes. */
    double[] middle() {
        return average((cluster, column) -> centroids[cluster][column]);
    }

    /** For each column, the standard deviation of the centroids, weighted by their sizes. */
    double[] spread() {
        double[] middle = middle();
        double[] variances = average((cluster, column) -> Math.pow(centroids[cluster][column] - middle[column], 2));
        return Arrays.stream(variances).map(Math::sqrt).toArray();
    }

    private interface Cell {
        double at(int cluster, int column);
    }

    private double[] average(Cell cell) {
        double points =
                IntStream.range(0, centroids.length).mapToDouble(this::size).sum();
        double[] means = new double[dimensions()];
        for (int cluster = 0; cluster < centroids.length; cluster++) {
            double share = size(cluster) / points;
            for (int column = 0; column < means.length; column++) {
                means[column] += share * cell.at(cluster, column);
            }
        }
        return means;
    }

    /** The indices below a count that score highest, best first. */
    static IntStream best(int most, int count, IntToDoubleFunction score) {
        return IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -score.applyAsDouble(index)))
                .limit(most)
                .mapToInt(index -> index);
    }
}
