package howdah.tests;

import java.util.Arrays;

/** The textbook algorithm in float64, as the oracle. It standardizes and normalizes the points first. */
final class PlainLloyd {
    final int[] labels;
    final double[] distances;
    final long[] sizes;
    int iterations;
    boolean converged;

    private final double[][] points;
    private final double[] weights;
    private final boolean cosine;
    private final double[] centres;
    private final double[] units;
    private final double[][] centroids;

    PlainLloyd(
            double[][] rows, double[] weights, double[][] start, boolean standardize, boolean centre, boolean cosine) {
        this.weights = weights;
        this.cosine = cosine;
        centres = new double[rows[0].length];
        units = new double[rows[0].length];
        for (int j = 0; j < units.length; j++) {
            double deviation = Math.sqrt(variance(rows, j));
            centres[j] = standardize && centre ? mean(rows, j) : 0;
            units[j] = standardize && deviation > 0 ? deviation : 1;
        }
        points = Arrays.stream(rows).map(this::prepare).toArray(double[][]::new);
        centroids = Arrays.stream(start).map(this::prepare).toArray(double[][]::new);
        labels = new int[rows.length];
        distances = new double[rows.length];
        sizes = new long[start.length];
    }

    void run(int maxIterations, double tolerance) {
        double meanVariance = 0;
        for (int j = 0; j < units.length; j++) {
            meanVariance += variance(points, j) / units.length;
        }
        while (!converged && iterations < maxIterations) {
            assign();
            converged = update() <= tolerance * meanVariance;
            iterations++;
        }
        assign();
    }

    /** A coordinate of a centroid, in the input's units. */
    double centroid(int cluster, int j) {
        return centres[j] + centroids[cluster][j] * units[j];
    }

    double sse() {
        double sse = 0;
        for (int i = 0; i < points.length; i++) {
            sse += weights[i] * (cosine ? distances[i] : distances[i] * distances[i]);
        }
        return sse;
    }

    private void assign() {
        Arrays.fill(sizes, 0);
        for (int i = 0; i < points.length; i++) {
            distances[i] = Double.POSITIVE_INFINITY;
            for (int c = 0; c < centroids.length; c++) {
                double distance =
                        cosine ? 1 - dot(points[i], centroids[c]) : Math.sqrt(squared(points[i], centroids[c]));
                if (distance < distances[i]) {
                    distances[i] = distance;
                    labels[i] = c;
                }
            }
            sizes[labels[i]]++;
        }
    }

    private double update() {
        double shift = 0;
        for (int c = 0; c < centroids.length; c++) {
            double[] sum = new double[units.length];
            double weight = 0;
            for (int i = 0; i < points.length; i++) {
                for (int j = 0; j < sum.length && labels[i] == c; j++) {
                    sum[j] += weights[i] * points[i][j];
                }
                weight += labels[i] == c ? weights[i] : 0;
            }
            if (weight > 0) {
                double[] mean = divide(sum, cosine ? Math.sqrt(dot(sum, sum)) : weight);
                shift += squared(mean, centroids[c]);
                centroids[c] = mean;
            }
        }
        return shift;
    }

    private double[] prepare(double[] row) {
        double[] point = new double[row.length];
        Arrays.setAll(point, j -> (row[j] - centres[j]) / units[j]);
        return cosine ? divide(point, Math.sqrt(dot(point, point))) : point;
    }

    private double mean(double[][] rows, int j) {
        return dot(weights, Arrays.stream(rows).mapToDouble(row -> row[j]).toArray())
                / Arrays.stream(weights).sum();
    }

    private double variance(double[][] rows, int j) {
        double mean = mean(rows, j);
        return mean(
                Arrays.stream(rows)
                        .map(row -> new double[] {Math.pow(row[j] - mean, 2)})
                        .toArray(double[][]::new),
                0);
    }

    private static double[] divide(double[] vector, double by) {
        return Arrays.stream(vector).map(x -> x / by).toArray();
    }

    private static double squared(double[] a, double[] b) {
        double[] difference = new double[a.length];
        Arrays.setAll(difference, j -> a[j] - b[j]);
        return dot(difference, difference);
    }

    private static double dot(double[] a, double[] b) {
        double dot = 0;
        for (int j = 0; j < a.length; j++) {
            dot += a[j] * b[j];
        }
        return dot;
    }
}
