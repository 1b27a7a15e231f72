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

    /** The work of comparing every point with k centroids. Ranking one counts as four columns. */
    public double multiplyAdds(int k) {
        return (values + 4.0 * points) * k;
    }

    public double screenSeconds(int k) {
        return 1e-9 * (points + multiplyAdds(k) / (sparse ? 4 : 80));
    }

    /** Adding this many points to the sums. */
    public double sumSeconds(double count) {
        return 1e-9 * count * (6 + (sparse ? 6.0 : 1.5) * values / points);
    }

    /** Moving k centroids and readying them for the screen. */
    public double moveSeconds(int k) {
        return 2e-5 + 1.2e-8 * k * dimensions;
    }

    /** An iteration that looks at every point. */
    public double iterationSeconds(int k) {
        return screenSeconds(k) + sumSeconds((double) points) + moveSeconds(k);
    }

    /** The memory that holding the points and iterating on them takes. */
    public long pointBytes() {
        return values * (sparse ? 16 : 12) + points * 28;
    }

    /** The memory that k centroids take in an iteration. */
    public long centroidBytes(int k) {
        return ((long) k * BYTES_PER_COORDINATE * 5 / 8 + 192) * dimensions + k * 1024L;
    }
}
