package howdah.math.kmeans;

import static howdah.math.kmeans.Kernel.GROUP;
import static howdah.math.kmeans.Kernel.TILE;

import howdah.math.Kernels;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.locks.LockSupport;

/**
 * Chooses the kernel. Until the JVM has compiled it, the Vector API is a hundred times slower than plain loops and fills
 * the heap with garbage. So a thread rehearses it on one tiny tile, and the portable kernel does the real work until
 * the rehearsal runs fast. Both give the same bits, so the moment of the change shows in no result.
 */
final class Warmup {
    /** Fewer multiply-adds than this, over the life of the JVM, cost less than compiling the Vector API kernel. */
    private static final double WORTHWHILE = 1e9;

    private static final int CALLS = 100;

    /** Compiled, one call of each method takes about a tenth of this, and otherwise several times as much. */
    private static final long COMPILED_NANOS = 1000;

    /** This many batches make the methods hot. Later ones only look whether the compiler is done, ever more rarely. */
    private static final int EAGER_BATCHES = 60;

    private static final DoubleAdder EXPECTED = new DoubleAdder();
    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static volatile Kernel kernel = new PortableKernel();

    private Warmup() {}

    static Kernel kernel() {
        return kernel;
    }

    static void expect(double multiplyAdds) {
        EXPECTED.add(multiplyAdds);
        if (EXPECTED.sum() >= WORTHWHILE && Kernels.vectorized() && !STARTED.getAndSet(true)) {
            Thread thread = new Thread(Warmup::rehearse, "howdah-warmup");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void rehearse() {
        Kernel vector = new VectorKernel();
        float[] values = new float[2 * TILE];
        float[] group = new float[2 * GROUP];
        float[] scores = new float[GROUP * TILE];
        float[] lanes = new float[TILE];
        int[] numbers = new int[TILE];
        double[] record = new double[Ledger.length(2 * Ledger.RUN)];
        for (long batch = 0; ; batch++) {
            long start = System.nanoTime();
            for (int call = 0; call < CALLS; call++) {
                vector.score(values, values, 0, group, group, 0, scores);
                vector.rank(scores, 2, values, 0, 0, numbers, lanes, lanes);
                vector.dots(values, numbers, 0, 2, values, lanes);
                vector.sum(record, 0, 2 * Ledger.RUN, 1, record, record, record);
            }
            if (System.nanoTime() - start < CALLS * COMPILED_NANOS) {
                kernel = vector;
                return;
            }
            LockSupport.parkNanos(batch < EAGER_BATCHES ? 0 : batch * batch * 2000);
        }
    }
}
