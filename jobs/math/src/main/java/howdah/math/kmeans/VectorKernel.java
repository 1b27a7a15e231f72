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
    public void norms(float[] tile, float keep, float[] norms) {
        for (int p = 0; p < TILE; p += LANES) {
            FloatVector sum = FloatVector.zero(FLOATS);
            for (int at = p; at < tile.length; at += TILE) {
                FloatVector x = FloatVector.fromArray(FLOATS, tile, at);
                sum = x.fma(x, sum);
            }
            sum.mul(keep).intoArray(norms, p);
        }
    }

    @Override
    public void score(float[] tile, float[] norms, float[] group, float[] biases, int first, float[] scores) {
        for (int p = 0; p < TILE; p += 2 * LANES) {
            multiply(tile, p, group, scores, first * TILE + p);
        }
        for (int c = first; c < first + GROUP; c++) {
            for (int p = 0; p < TILE; p += LANES) {
                FloatVector.fromArray(FLOATS, norms, p)
                        .add(biases[c])
                        .add(FloatVector.fromArray(FLOATS, scores, c * TILE + p))
                        .intoArray(scores, c * TILE + p);
            }
        }
    }

    private static void multiply(float[] tile, int p, float[] group, float[] scores, int to) {
        FloatVector a0 = FloatVector.zero(FLOATS);
        FloatVector a1 = a0;
        FloatVector a2 = a0;
        FloatVector a3 = a0;
        FloatVector b0 = a0;
        FloatVector b1 = a0;
        FloatVector b2 = a0;
        FloatVector b3 = a0;
        for (int j = 0; j < group.length / GROUP; j++) {
            FloatVector a = FloatVector.fromArray(FLOATS, tile, j * TILE + p);
            FloatVector b = FloatVector.fromArray(FLOATS, tile, j * TILE + p + LANES);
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
        a0.intoArray(scores, to);
        b0.intoArray(scores, to + LANES);
        a1.intoArray(scores, to + TILE);
        b1.intoArray(scores, to + TILE + LANES);
        a2.intoArray(scores, to + 2 * TILE);
        b2.intoArray(scores, to + 2 * TILE + LANES);
        a3.intoArray(scores, to + 3 * TILE);
        b3.intoArray(scores, to + 3 * TILE + LANES);
    }

    @Override
    public void dots(float[] values, int[] offsets, int count, float[] table, int first, float[] dots) {
        for (int c = first; c < first + TILE; c += 2 * LANES) {
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            for (int i = 0; i < count; i++) {
                FloatVector x = FloatVector.broadcast(FLOATS, values[i]);
                a = FloatVector.fromArray(FLOATS, table, offsets[i] + c).fma(x, a);
                b = FloatVector.fromArray(FLOATS, table, offsets[i] + c + LANES).fma(x, b);
            }
            a.intoArray(dots, c);
            b.intoArray(dots, c + LANES);
        }
    }

    @Override
    public void rank(float[] scores, int k, int[] least, int[] second, int[] labels) {
        for (int p = 0; p < TILE; p += LANES) {
            IntVector best = IntVector.broadcast(INTS, Float.floatToRawIntBits(Float.POSITIVE_INFINITY));
            IntVector next = best;
            IntVector label = IntVector.zero(INTS);
            for (int c = 0; c < k; c++) {
                IntVector score =
                        FloatVector.fromArray(FLOATS, scores, c * TILE + p).reinterpretAsInts();
                label = label.blend(IntVector.broadcast(INTS, c), score.lt(best));
                next = next.min(score.max(best));
                best = best.min(score);
            }
            best.intoArray(least, p);
            next.intoArray(second, p);
            label.intoArray(labels, p);
        }
    }
}
