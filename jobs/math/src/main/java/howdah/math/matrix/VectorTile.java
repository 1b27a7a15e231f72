package howdah.math.matrix;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** Four rows of two vectors. With more, the sums no longer stay in the sixteen registers of AVX2. */
final class VectorTile implements Tile {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    @Override
    public int columns() {
        return 2 * LANES;
    }

    @Override
    public void multiply(double[] a, int aAt, double[] b, int bAt, int depth, double[] c, int cAt, int cStride) {
        DoubleVector left0 = DoubleVector.fromArray(SPECIES, c, cAt);
        DoubleVector right0 = DoubleVector.fromArray(SPECIES, c, cAt + LANES);
        DoubleVector left1 = DoubleVector.fromArray(SPECIES, c, cAt + cStride);
        DoubleVector right1 = DoubleVector.fromArray(SPECIES, c, cAt + cStride + LANES);
        DoubleVector left2 = DoubleVector.fromArray(SPECIES, c, cAt + 2 * cStride);
        DoubleVector right2 = DoubleVector.fromArray(SPECIES, c, cAt + 2 * cStride + LANES);
        DoubleVector left3 = DoubleVector.fromArray(SPECIES, c, cAt + 3 * cStride);
        DoubleVector right3 = DoubleVector.fromArray(SPECIES, c, cAt + 3 * cStride + LANES);
        for (int step = 0; step < depth; step++) {
            DoubleVector left = DoubleVector.fromArray(SPECIES, b, bAt + step * 2 * LANES);
            DoubleVector right = DoubleVector.fromArray(SPECIES, b, bAt + step * 2 * LANES + LANES);
            DoubleVector factor = DoubleVector.broadcast(SPECIES, a[aAt + step * ROWS]);
            left0 = left0.add(left.mul(factor));
            right0 = right0.add(right.mul(factor));
            factor = DoubleVector.broadcast(SPECIES, a[aAt + step * ROWS + 1]);
            left1 = left1.add(left.mul(factor));
            right1 = right1.add(right.mul(factor));
            factor = DoubleVector.broadcast(SPECIES, a[aAt + step * ROWS + 2]);
            left2 = left2.add(left.mul(factor));
            right2 = right2.add(right.mul(factor));
            factor = DoubleVector.broadcast(SPECIES, a[aAt + step * ROWS + 3]);
            left3 = left3.add(left.mul(factor));
            right3 = right3.add(right.mul(factor));
        }
        left0.intoArray(c, cAt);
        right0.intoArray(c, cAt + LANES);
        left1.intoArray(c, cAt + cStride);
        right1.intoArray(c, cAt + cStride + LANES);
        left2.intoArray(c, cAt + 2 * cStride);
        right2.intoArray(c, cAt + 2 * cStride + LANES);
        left3.intoArray(c, cAt + 3 * cStride);
        right3.intoArray(c, cAt + 3 * cStride + LANES);
    }
}
