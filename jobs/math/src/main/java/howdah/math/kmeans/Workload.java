package howdah.math.kmeans;

/**
 * The size of a clustering, and what it costs. Steps and seeding stop by these counted seconds of one core, never by
 * the clock, so that a result does not depend on the machine.
 *
 * @param values the stored coordinates of all points: for sparse ones, the non-zeros
 */
public record Workload(long points, long values, int dimensions, boolean sparse) {
    /** For each coordinate of a centroid: its old and new value, its screen and its sum, with room for seeding. */
    public static final int BYTES_PER_COORDINATE = 64;

    /** Comparing this many points with k centroids. */
    public double screenSeconds(double count, int k) {
        double width = (double) values / points;
        return 1e-9 * count * (12 + width + k * (0.1 + width / (sparse ? 12.0 : 80.0)));
    }

    /** Adding this many points to the sums. */
    public double sumSeconds(double count) {
        return 1e-9 * count * (6 + (sparse ? 6.0 : 1.5) * values / points);
    }

    /** Moving k centroids and readying them for the screen. */
    public double moveSeconds(int k) {
        return 2e-5 + 8e-9 * k * dimensions;
    }

    /** An iteration that looks at every point. */
    public double iterationSeconds(int k) {
        return screenSeconds((double) points, k) + sumSeconds((double) points) + moveSeconds(k);
    }

    /** The memory that holding the points and iterating on them takes. */
    public long pointBytes() {
        return values * (sparse ? 12 : 8) + points * 32;
    }

    /** The memory that k centroids take in an iteration. */
    public long centroidBytes(int k) {
        return ((long) k * BYTES_PER_COORDINATE * 5 / 8 + 192) * dimensions + k * 1024L;
    }
}
