package howdah.math.kmeans;

import java.util.Arrays;

/** Plain loops, for small inputs and for a JVM without the Vector API. */
final class PortableKernel implements Kernel {
    @Override
    public void score(float[] tiles, float[] norms, int first, float[] group, float[] biases, int c, float[] scores) {
        int width = group.length / GROUP;
        for (int p = 0; p < TILE; p++) {
            float sum0 = 0;
            float sum1 = 0;
            float sum2 = 0;
            float sum3 = 0;
            float sum4 = 0;
            float sum5 = 0;
            for (int j = 0, at = first * width + p; j < width; j++) {
                float y = tiles[at + j * TILE];
                sum0 = Math.fma(y, group[j * GROUP], sum0);
                sum1 = Math.fma(y, group[j * GROUP + 1], sum1);
                sum2 = Math.fma(y, group[j * GROUP + 2], sum2);
                sum3 = Math.fma(y, group[j * GROUP + 3], sum3);
                sum4 = Math.fma(y, group[j * GROUP + 4], sum4);
                sum5 = Math.fma(y, group[j * GROUP + 5], sum5);
            }
            float norm = norms[first + p];
            scores[c * TILE + p] = sum0 + (norm + biases[c]);
            scores[(c + 1) * TILE + p] = sum1 + (norm + biases[c + 1]);
            scores[(c + 2) * TILE + p] = sum2 + (norm + biases[c + 2]);
            scores[(c + 3) * TILE + p] = sum3 + (norm + biases[c + 3]);
            scores[(c + 4) * TILE + p] = sum4 + (norm + biases[c + 4]);
            scores[(c + 5) * TILE + p] = sum5 + (norm + biases[c + 5]);
        }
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
            float[] scores,
            int k,
            float[] norms,
            int first,
            float error,
            int[] winners,
            float[] limits,
            float[] seconds) {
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

    @Override
    public void sum(
            double[] values, int from, int columns, double weight, double[] centroid, double[] scale, double[] record) {
        for (int lane = 0; lane < Ledger.RUN; lane++) {
            double distance = 0;
            for (int j = lane; j < columns; j += Ledger.RUN) {
                distance += Ledger.add(record, Ledger.place(j), values[from + j], weight, centroid[j], scale[j]);
            }
            record[Ledger.ERRORS + lane] += weight * distance;
        }
    }
}
