package howdah.math.kmeans;

import java.util.Arrays;

/** For each centroid, the number of points nearest to it and the sum of their weighted distances. */
public record Fit(long[] sizes, double[] errors) {
    public static Fit none(int k) {
        return new Fit(new long[k], new double[k]);
    }

    public double error() {
        return Arrays.stream(errors).sum();
    }

    /** Counts a point, and returns its distance. */
    public double add(Space space, Points points, int row, Centroid[] centroids, int label) {
        double distance = space.distance(points, row, centroids[label]);
        sizes[label]++;
        errors[label] += points.weight(row) * distance;
        return distance;
    }

    public void add(Fit other) {
        for (int c = 0; c < sizes.length; c++) {
            sizes[c] += other.sizes[c];
            errors[c] += other.errors[c];
        }
    }
}
