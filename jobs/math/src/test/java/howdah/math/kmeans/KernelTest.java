package howdah.math.kmeans;

import static howdah.math.kmeans.Kernel.GROUP;
import static howdah.math.kmeans.Kernel.TILE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class KernelTest {
    @Property(seed = "1", tries = 60)
    void bothKernelsGiveTheSameBits(@ForAll long seed, @ForAll @IntRange(min = 1, max = 70) int width) {
        assertThat(outputs(new VectorKernel(), seed, width))
                .usingRecursiveComparison()
                .isEqualTo(outputs(new PortableKernel(), seed, width));
    }

    private static List<Object> outputs(Kernel kernel, long seed, int width) {
        Random random = new Random(seed);
        int groups = random.nextInt(1, 5);
        float[] tiles = floats(random, 2 * width * TILE);
        float[] biases = floats(random, groups * GROUP);
        float[] norms = floats(random, 2 * TILE);
        float[] scores = new float[groups * GROUP * TILE];
        for (int group = 0; group < groups; group++) {
            kernel.score(tiles, norms, TILE, floats(random, width * GROUP), biases, group * GROUP, scores);
        }
        int[] winners = new int[TILE];
        float[][] ranks = new float[2][TILE];
        int k = groups * GROUP - random.nextInt(GROUP);
        boolean sure = kernel.rank(scores, k, norms, TILE, 1e-4f, winners, ranks[0], ranks[1]);
        float[] dots = new float[2 * TILE];
        kernel.dots(tiles, random.ints(width, 0, 10).toArray(), 1, width, floats(random, 10 * dots.length), dots);
        double[] record = new double[Ledger.length(width)];
        double[] centroid = random.doubles(width).toArray();
        double[] scale = random.doubles(width).toArray();
        for (int from = 0; from < 5; from++) {
            double[] values = random.doubles(from + width).toArray();
            kernel.sum(values, from, width & -Ledger.RUN, random.nextGaussian(), centroid, scale, record);
        }
        return List.of(scores, winners, ranks, sure, dots, record);
    }

    private static float[] floats(Random random, int count) {
        float[] floats = new float[count];
        for (int i = 0; i < count; i++) {
            floats[i] = (float) random.nextGaussian();
        }
        return floats;
    }
}
