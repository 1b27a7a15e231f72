package howdah.math.matrix;

import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** Draws each entry with one probability, by leaping over those in between. */
public final class Sampler {
    private final LongStream.Builder keys = LongStream.builder();
    private final SplittableRandom random;
    private final double logOfMiss;
    private long next;

    public Sampler(double probability, long seed) {
        random = new SplittableRandom(seed);
        logOfMiss = StrictMath.log1p(-Math.min(1, probability));
        next = leap();
    }

    public void offer(Block block) {
        for (; next < block.size; next += 1 + leap()) {
            keys.add(block.key((int) next));
        }
        next -= block.size;
    }

    /** Ends the sampling. */
    public long[] keys() {
        return keys.build().toArray();
    }

    private long leap() {
        return (long) (StrictMath.log1p(-random.nextDouble()) / logOfMiss);
    }
}
