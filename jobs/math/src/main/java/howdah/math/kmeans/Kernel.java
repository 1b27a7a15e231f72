package howdah.math.kmeans;

/**
 * The hot loops. Those of the float32 screen work on the tile of {@link #TILE} points that starts at point {@code first}
 * of a block. Both kernels do the same operations in the same order, so they give the same bits. They check no arguments.
 */
interface Kernel {
    int TILE = 32;

    /** The centroids that are scored together. */
    int GROUP = 6;

    /** Covers what underflows in float32. */
    float FLOOR = 1e-30f;

    /**
     * For the centroids c + i of one group, scores[(c + i) TILE + p] = Σ tiles[first width + j TILE + p] × group[j GROUP
     * + i] + (norms[first + p] + biases[c + i]).
     */
    void score(float[] tiles, float[] norms, int first, float[] group, float[] biases, int c, float[] scores);

    /** dots[c] = Σ values[i] × table[columns[i] dots.length + c] for i in [from, to). The dots fill whole tiles. */
    void dots(float[] values, int[] columns, int from, int to, float[] table, float[] dots);

    /**
     * Finds each point's least score L among k, its centroid, and the second least. The distance to that centroid is at
     * most the limit L (1 + 7ε) + 9ε |y|² + 4 FLOOR, because |z|² ≤ 2 |y|² + 2 distance. Scores are compared as bits,
     * which misorders only two negative ones, and those are within the limit anyway.
     *
     * @return true if every second score is above its limit, so that all winners are certain
     */
    boolean rank(
            float[] scores,
            int k,
            float[] norms,
            int first,
            float error,
            int[] winners,
            float[] limits,
            float[] seconds);

    /**
     * Adds the first columns, whole runs of them, of the point at {@code from} to a {@link Ledger}: their weighted values
     * and their weighted squared distances from the centroid.
     */
    void sum(double[] values, int from, int columns, double weight, double[] centroid, double[] scale, double[] record);
}
