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
        float[] tile = floats(random, width * TILE);
        float[] biases = floats(random, groups * GROUP);
        float[] norms = new float[TILE];
        float[] scores = new float[groups * GROUP * TILE];
        kernel.norms(tile, 0.99f, norms);
        for (int group = 0; group < groups; group++) {
            kernel.score(tile, norms, floats(random, width * GROUP), biases, group * GROUP, scores);
        }
        int[][] ranks = new int[3][TILE];
        kernel.rank(scores, groups * GROUP - random.nextInt(GROUP), ranks[0], ranks[1], ranks[2]);
        float[] dots = new float[2 * TILE];
        int[] offsets = random.ints(width, 0, 10).map(row -> row * dots.length).toArray();
        kernel.dots(tile, offsets, width, floats(random, 10 * dots.length), TILE, dots);
        return List.of(norms, scores, ranks, dots);
    }

    private static float[] floats(Random random, int count) {
        float[] floats = new float[count];
        for (int i = 0; i < count; i++) {
            floats[i] = (float) random.nextGaussian();
        }
        return floats;
    }
}
