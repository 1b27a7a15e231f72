package howdah.math.kmeans;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** Points in the lanes: six centroids by two vectors of points stay in registers, even the sixteen of AVX2. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > TILE / 2 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final VectorSpecies<Double> DOUBLES = FLOATS.withLanes(double.class);
    private static final int LANES = FLOATS.length();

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
        FloatVector a4 = a0;
        FloatVector a5 = a0;
        FloatVector b0 = a0;
        FloatVector b1 = a0;
        FloatVector b2 = a0;
        FloatVector b3 = a0;
        FloatVector b4 = a0;
        FloatVector b5 = a0;
        for (int j = 0; j < width; j++) {
            FloatVector a = FloatVector.fromArray(FLOATS, tiles, at + j * TILE);
            FloatVector b = FloatVector.fromArray(FLOATS, tiles, at + j * TILE + LANES);
            FloatVector z = FloatVector.broadcast(FLOATS, group[j * GROUP]);
            a0 = a.fma(z, a0);
            b0 = b.fma(z, b0);
            z = FloatVector.broadcast(FLOATS, group[j * GROUP + 1]);
            a1 = a.fma(z, a1);
            b1 = b.fma(z, b1);
            z = FloatVector.broadcast(FLOATS, group[j * GROUP + 2]);
            a2 = a.fma(z, a2);
            b2 = b.fma(z, b2);
            z = FloatVector.broadcast(FLOATS, group[j * GROUP + 3]);
            a3 = a.fma(z, a3);
            b3 = b.fma(z, b3);
            z = FloatVector.broadcast(FLOATS, group[j * GROUP + 4]);
            a4 = a.fma(z, a4);
            b4 = b.fma(z, b4);
            z = FloatVector.broadcast(FLOATS, group[j * GROUP + 5]);
            a5 = a.fma(z, a5);
            b5 = b.fma(z, b5);
        }
        // No helper method here: one that the compiler does not inline would box every sum.
        FloatVector a = FloatVector.fromArray(FLOATS, norms, first + p);
        FloatVector b = FloatVector.fromArray(FLOATS, norms, first + p + LANES);
        int to = c * TILE + p;
        FloatVector bias = FloatVector.broadcast(FLOATS, biases[c]);
        a.add(bias).add(a0).intoArray(scores, to);
        b.add(bias).add(b0).intoArray(scores, to + LANES);
        bias = FloatVector.broadcast(FLOATS, biases[c + 1]);
        a.add(bias).add(a1).intoArray(scores, to + TILE);
        b.add(bias).add(b1).intoArray(scores, to + TILE + LANES);
        bias = FloatVector.broadcast(FLOATS, biases[c + 2]);
        a.add(bias).add(a2).intoArray(scores, to + 2 * TILE);
        b.add(bias).add(b2).intoArray(scores, to + 2 * TILE + LANES);
        bias = FloatVector.broadcast(FLOATS, biases[c + 3]);
        a.add(bias).add(a3).intoArray(scores, to + 3 * TILE);
        b.add(bias).add(b3).intoArray(scores, to + 3 * TILE + LANES);
        bias = FloatVector.broadcast(FLOATS, biases[c + 4]);
        a.add(bias).add(a4).intoArray(scores, to + 4 * TILE);
        b.add(bias).add(b4).intoArray(scores, to + 4 * TILE + LANES);
        bias = FloatVector.broadcast(FLOATS, biases[c + 5]);
        a.add(bias).add(a5).intoArray(scores, to + 5 * TILE);
        b.add(bias).add(b5).intoArray(scores, to + 5 * TILE + LANES);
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
            float[] scores,
            int k,
            float[] norms,
            int first,
            float error,
            int[] winners,
            float[] limits,
            float[] seconds) {
        boolean sure = true;
        for (int p = 0; p < TILE; p += LANES) {
            IntVector best = IntVector.broadcast(INTS, Float.floatToRawIntBits(Float.POSITIVE_INFINITY));
            IntVector next = best;
            IntVector winner = IntVector.zero(INTS);
            for (int c = 0; c < k; c++) {
                IntVector score =
                        FloatVector.fromArray(FLOATS, scores, c * TILE + p).reinterpretAsInts();
                winner = winner.blend(IntVector.broadcast(INTS, c), score.lt(best));
                next = next.min(score.max(best));
                best = best.min(score);
            }
            FloatVector slack = FloatVector.fromArray(FLOATS, norms, first + p)
                    .mul(9 * error)
                    .add(4 * FLOOR);
            FloatVector limit = best.reinterpretAsFloats().mul(1 + 7 * error).add(slack);
            FloatVector second = next.reinterpretAsFloats();
            winner.intoArray(winners, p);
            limit.intoArray(limits, p);
            second.intoArray(seconds, p);
            sure &= limit.lt(second).allTrue();
        }
        return sure;
    }

    @Override
    public void sum(
            double[] values, int from, int columns, double weight, double[] centroid, double[] scale, double[] record) {
        DoubleVector w = DoubleVector.broadcast(DOUBLES, weight);
        for (int lane = 0; lane < Ledger.RUN; lane += LANES / 2) {
            DoubleVector distance = DoubleVector.zero(DOUBLES);
            for (int j = lane; j < columns; j += Ledger.RUN) {
                int at = Ledger.place(j);
                DoubleVector x = DoubleVector.fromArray(DOUBLES, values, from + j);
                DoubleVector a = DoubleVector.fromArray(DOUBLES, record, at);
                DoubleVector b = w.mul(x);
                DoubleVector sum = a.add(b);
                DoubleVector fromB = sum.sub(a);
                DoubleVector lost = a.sub(sum.sub(fromB)).add(b.sub(fromB));
                sum.intoArray(record, at);
                DoubleVector.fromArray(DOUBLES, record, at + Ledger.RUN)
                        .add(lost)
                        .intoArray(record, at + Ledger.RUN);
                DoubleVector difference = x.sub(DoubleVector.fromArray(DOUBLES, centroid, j))
                        .mul(DoubleVector.fromArray(DOUBLES, scale, j));
                distance = distance.add(difference.mul(difference));
            }
            DoubleVector.fromArray(DOUBLES, record, Ledger.ERRORS + lane)
                    .add(w.mul(distance))
                    .intoArray(record, Ledger.ERRORS + lane);
        }
    }
}
