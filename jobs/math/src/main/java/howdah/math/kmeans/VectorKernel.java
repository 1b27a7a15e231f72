package howdah.math.kmeans;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** Points in the lanes: four centroids by two vectors of points stay in registers. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > TILE / 2 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int LANES = FLOATS.length();

    @Override
    public void norms(float[] tiles, int width, int first, float keep, float[] norms) {
        for (int p = 0; p < TILE; p += LANES) {
            FloatVector sum = FloatVector.zero(FLOATS);
            for (int j = 0, at = first * width + p; j < width; j++) {
                FloatVector x = FloatVector.fromArray(FLOATS, tiles, at + j * TILE);
                sum = x.fma(x, sum);
            }
            sum.mul(keep).intoArray(norms, first + p);
        }
    }

    @Override
    public void score(float[] tiles, float[] norms, int first, float[] group, float[] biases, int c, float[] scores) {
        for (int p = 0; p < TILE; p += 2 * LANES) {
            score(tiles, norms, first, p, group, biases, c, scores);
        }
    }

    private static void score(
            float[] tiles, float[] norms, int first, int p, float[] group, float[] biases, int c, float[] scores) {
        int width = group.length / GROUP;
        int at = first * width + p;
        FloatVector a0 = FloatVector.zero(FLOATS);
        FloatVector a1 = a0;
        FloatVector a2 = a0;
        FloatVector a3 = a0;
        FloatVector b0 = a0;
        FloatVector b1 = a0;
        FloatVector b2 = a0;
        FloatVector b3 = a0;
        for (int j = 0; j < width; j++) {
            FloatVector a = FloatVector.fromArray(FLOATS, tiles, at + j * TILE);
            FloatVector b = FloatVector.fromArray(FLOATS, tiles, at + j * TILE + LANES);
            FloatVector c0 = FloatVector.broadcast(FLOATS, group[j * GROUP]);
            FloatVector c1 = FloatVector.broadcast(FLOATS, group[j * GROUP + 1]);
            FloatVector c2 = FloatVector.broadcast(FLOATS, group[j * GROUP + 2]);
            FloatVector c3 = FloatVector.broadcast(FLOATS, group[j * GROUP + 3]);
            a0 = a.fma(c0, a0);
            b0 = b.fma(c0, b0);
            a1 = a.fma(c1, a1);
            b1 = b.fma(c1, b1);
            a2 = a.fma(c2, a2);
            b2 = b.fma(c2, b2);
            a3 = a.fma(c3, a3);
            b3 = b.fma(c3, b3);
        }
        FloatVector a = FloatVector.fromArray(FLOATS, norms, first + p);
        FloatVector b = FloatVector.fromArray(FLOATS, norms, first + p + LANES);
        FloatVector c0 = FloatVector.broadcast(FLOATS, biases[c]);
        FloatVector c1 = FloatVector.broadcast(FLOATS, biases[c + 1]);
        FloatVector c2 = FloatVector.broadcast(FLOATS, biases[c + 2]);
        FloatVector c3 = FloatVector.broadcast(FLOATS, biases[c + 3]);
        int to = c * TILE + p;
        a0.add(a.add(c0)).intoArray(scores, to);
        b0.add(b.add(c0)).intoArray(scores, to + LANES);
        a1.add(a.add(c1)).intoArray(scores, to + TILE);
        b1.add(b.add(c1)).intoArray(scores, to + TILE + LANES);
        a2.add(a.add(c2)).intoArray(scores, to + 2 * TILE);
        b2.add(b.add(c2)).intoArray(scores, to + 2 * TILE + LANES);
        a3.add(a.add(c3)).intoArray(scores, to + 3 * TILE);
        b3.add(b.add(c3)).intoArray(scores, to + 3 * TILE + LANES);
    }

    @Override
    public void dots(float[] values, int[] columns, int from, int to, float[] table, float[] dots) {
        for (int c = 0; c < dots.length; c += 2 * LANES) {
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            for (int i = from; i < to; i++) {
                FloatVector x = FloatVector.broadcast(FLOATS, values[i]);
                int at = columns[i] * dots.length + c;
                a = FloatVector.fromArray(FLOATS, table, at).fma(x, a);
                b = FloatVector.fromArray(FLOATS, table, at + LANES).fma(x, b);
            }
            a.intoArray(dots, c);
            b.intoArray(dots, c + LANES);
        }
    }

    @Override
    public boolean rank(
            float[] scores, int k, float[] norms, int first, float error, int[] winners, float[] limits, float[] seconds) {
        boolean sure = true;
        for (int p = 0; p < TILE; p += LANES) {
            IntVector best = IntVector.broadcast(INTS, Float.floatToRawIntBits(Float.POSITIVE_INFINITY));
            IntVector next = best;
            IntVector winner = IntVector.zero(INTS);
            for (int c = 0; c < k; c++) {
                IntVector score = FloatVector.fromArray(FLOATS, scores, c * TILE + p).reinterpretAsInts();
                winner = winner.blend(IntVector.broadcast(INTS, c), score.lt(best));
                next = next.min(score.max(best));
                best = best.min(score);
            }
            FloatVector slack = FloatVector.fromArray(FLOATS, norms, first + p).mul(9 * error).add(4 * FLOOR);
            FloatVector limit = best.reinterpretAsFloats().mul(1 + 7 * error).add(slack);
            FloatVector second = next.reinterpretAsFloats();
            winner.intoArray(winners, p);
            limit.intoArray(limits, p);
            second.intoArray(seconds, p);
            sure &= limit.lt(second).allTrue();
        }
        return sure;
    }
}
