package howdah.math.kmeans;

import howdah.math.Kernels;

/**
 * The float32 loops of the screen, on a tile of {@link #TILE} points. Both kernels do the same operations in the same
 * order, so they give the same bits. They check no arguments.
 */
interface Kernel {
    int TILE = 32;

    /** The centroids that are scored together. */
    int GROUP = 4;

    /** The Vector API crawls until it is compiled, which less work than this many multiply-adds does not repay. */
    double VECTOR_WORK = 2e7;

    static Kernel forWork(double multiplyAdds) {
        return multiplyAdds >= VECTOR_WORK && Kernels.vectorized() ? new VectorKernel() : new PortableKernel();
    }

    /** norms[p] = keep × Σ tile[j TILE + p]². */
    void norms(float[] tile, float keep, float[] norms);

    /** scores[(first + c) TILE + p] = Σ tile[j TILE + p] × group[j GROUP + c] + (norms[p] + biases[first + c]). */
    void score(float[] tile, float[] norms, float[] group, float[] biases, int first, float[] scores);

    /** dots[first + c] = Σ values[i] × table[offsets[i] + first + c], for c below TILE and i below count. */
    void dots(float[] values, int[] offsets, int count, float[] table, int first, float[] dots);

    /**
     * For each point, the least and the second least of its k scores, and the first centroid with the least. Scores are
     * compared and returned as their bits, whose order is right for all but two negative scores.
     */
    void rank(float[] scores, int k, int[] least, int[] second, int[] labels);
}
