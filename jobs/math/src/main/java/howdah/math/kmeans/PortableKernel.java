package howdah.math.kmeans;

import java.util.Arrays;

/** Plain loops, for small inputs and for a JVM without the Vector API. */
final class PortableKernel implements Kernel {
    @Override
    public void norms(float[] tile, float keep, float[] norms) {
        for (int p = 0; p < TILE; p++) {
            float sum = 0;
            for (int at = p; at < tile.length; at += TILE) {
                sum = Math.fma(tile[at], tile[at], sum);
            }
            norms[p] = sum * keep;
        }
    }

    @Override
    public void score(float[] tile, float[] norms, float[] group, float[] biases, int first, float[] scores) {
        for (int p = 0; p < TILE; p += 2) {
            float a0 = 0;
            float a1 = 0;
            float a2 = 0;
            float a3 = 0;
            float b0 = 0;
            float b1 = 0;
            float b2 = 0;
            float b3 = 0;
            for (int j = 0; j < group.length / GROUP; j++) {
                float a = tile[j * TILE + p];
                float b = tile[j * TILE + p + 1];
                a0 = Math.fma(a, group[j * GROUP], a0);
                b0 = Math.fma(b, group[j * GROUP], b0);
                a1 = Math.fma(a, group[j * GROUP + 1], a1);
                b1 = Math.fma(b, group[j * GROUP + 1], b1);
                a2 = Math.fma(a, group[j * GROUP + 2], a2);
                b2 = Math.fma(b, group[j * GROUP + 2], b2);
                a3 = Math.fma(a, group[j * GROUP + 3], a3);
                b3 = Math.fma(b, group[j * GROUP + 3], b3);
            }
            store(a0, b0, norms, biases, first, p, scores);
            store(a1, b1, norms, biases, first + 1, p, scores);
            store(a2, b2, norms, biases, first + 2, p, scores);
            store(a3, b3, norms, biases, first + 3, p, scores);
        }
    }

    private static void store(float a, float b, float[] norms, float[] biases, int c, int p, float[] scores) {
        scores[c * TILE + p] = a + (norms[p] + biases[c]);
        scores[c * TILE + p + 1] = b + (norms[p + 1] + biases[c]);
    }

    @Override
    public void dots(float[] values, int[] offsets, int count, float[] table, int first, float[] dots) {
        Arrays.fill(dots, first, first + TILE, 0);
        for (int i = 0; i < count; i++) {
            for (int c = first; c < first + TILE; c++) {
                dots[c] = Math.fma(table[offsets[i] + c], values[i], dots[c]);
            }
        }
    }

    @Override
    public void rank(float[] scores, int k, int[] least, int[] second, int[] labels) {
        for (int p = 0; p < TILE; p++) {
            int best = Float.floatToRawIntBits(Float.POSITIVE_INFINITY);
            int next = best;
            int label = 0;
            for (int c = 0; c < k; c++) {
                int score = Float.floatToRawIntBits(scores[c * TILE + p]);
                label = score < best ? c : label;
                next = Math.min(next, Math.max(score, best));
                best = Math.min(best, score);
            }
            least[p] = best;
            second[p] = next;
            labels[p] = label;
        }
    }
}
