package howdah.math.kmeans;

import java.util.Arrays;

/**
 * What one iteration did.
 *
 * @param centroids where the centroids are now
 * @param shifts the distance that each one moved
 * @param error the error of the centroids that the iteration started from
 */
public record Move(Centroid[] centroids, double[] shifts, double error) {
    public double largestShift() {
        return Arrays.stream(shifts).max().orElse(0);
    }
}
