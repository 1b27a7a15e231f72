package howdah.math.kmeans;

import java.util.Arrays;

/** Plain loops, for small inputs and for a JVM without the Vector API. */
final class PortableKernel implements Kernel {
    @Override
    public void norms(float[] tiles, int width, int first, float keep, float[] norms) {
        for (int p = 0; p < TILE; p++) {
            float sum = 0;
            for (int j = 0, at = first * width + p; j < width; j++) {
                sum = Math.fma(tiles[at + j * TILE], tiles[at + j * TILE], sum);
            }
            norms[first + p] = sum * keep;
        }
    }

    @Override
    public void score(float[] tiles, float[] norms, int first, float[] group, float[] biases, int c, float[] scores) {
        int width = group.length / GROUP;
        for (int p = 0; p < TILE; p += 2) {
            float a0 = 0;
            float a1 = 0;
            float a2 = 0;
            float a3 = 0;
            float b0 = 0;
            float b1 = 0;
            float b2 = 0;
            float b3 = 0;
            for (int j = 0, at = first * width + p; j < width; j++) {
                float a = tiles[at + j * TILE];
                float b = tiles[at + j * TILE + 1];
                a0 = Math.fma(a, group[j * GROUP], a0);
                b0 = Math.fma(b, group[j * GROUP], b0);
                a1 = Math.fma(a, group[j * GROUP + 1], a1);
                b1 = Math.fma(b, group[j * GROUP + 1], b1);
                a2 = Math.fma(a, group[j * GROUP + 2], a2);
                b2 = Math.fma(b, group[j * GROUP + 2], b2);
                a3 = Math.fma(a, group[j * GROUP + 3], a3);
                b3 = Math.fma(b, group[j * GROUP + 3], b3);
            }
            store(a0, b0, norms, first + p, biases[c], scores, c * TILE + p);
            store(a1, b1, norms, first + p, biases[c + 1], scores, (c + 1) * TILE + p);
            store(a2, b2, norms, first + p, biases[c + 2], scores, (c + 2) * TILE + p);
            store(a3, b3, norms, first + p, biases[c + 3], scores, (c + 3) * TILE + p);
        }
    }

    private static void store(float a, float b, float[] norms, int point, float bias, float[] scores, int to) {
        scores[to] = a + (norms[point] + bias);
        scores[to + 1] = b + (norms[point + 1] + bias);
    }

    @Override
    public void dots(float[] values, int[] columns, int from, int to, float[] table, float[] dots) {
        Arrays.fill(dots, 0);
        for (int i = from; i < to; i++) {
            for (int c = 0, at = columns[i] * dots.length; c < dots.length; c++) {
                dots[c] = Math.fma(table[at + c], values[i], dots[c]);
            }
        }
    }

    @Override
    public boolean rank(
            float[] scores, int k, float[] norms, int first, float error, int[] winners, float[] limits, float[] seconds) {
        boolean sure = true;
        for (int p = 0; p < TILE; p++) {
            int best = Float.floatToRawIntBits(Float.POSITIVE_INFINITY);
            int next = best;
            int winner = 0;
            for (int c = 0; c < k; c++) {
                int score = Float.floatToRawIntBits(scores[c * TILE + p]);
                winner = score < best ? c : winner;
                next = Math.min(next, Math.max(score, best));
                best = Math.min(best, score);
            }
            winners[p] = winner;
            limits[p] = Float.intBitsToFloat(best) * (1 + 7 * error) + (norms[first + p] * (9 * error) + 4 * FLOOR);
            seconds[p] = Float.intBitsToFloat(next);
            sure &= limits[p] < seconds[p];
        }
        return sure;
    }
}
