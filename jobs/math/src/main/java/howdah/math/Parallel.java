package howdah.math;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/** Spreads numbered chunks of work over threads. Cut chunks by the data, so that results never depend on the cores. */
public final class Parallel {
    private Parallel() {}

    /** Work on one chunk. {@code worker}, below the number of threads, picks a workspace that no other thread holds. */
    @FunctionalInterface
    public interface Work {
        void run(int worker, int chunk);
    }

    /**
     * Runs every chunk once and waits for them all. The caller works too. The first failure is thrown on, and an
     * interrupt of the caller ends the work with a {@link CancellationException}.
     */
    public static void forEach(int chunks, int threads, Work work) {
        Thread caller = Thread.currentThread();
        AtomicInteger next = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        List<ForkJoinTask<?>> workers = new ArrayList<>();
        IntStream.range(0, Math.max(1, Math.min(chunks, threads)))
                .forEach(worker -> workers.add(ForkJoinTask.adapt(() -> {
                    try {
                        for (int chunk; failure.get() == null && (chunk = next.getAndIncrement()) < chunks; ) {
                            if (caller.isInterrupted()) {
                                throw new CancellationException("the run was stopped");
                            }
                            work.run(worker, chunk);
                        }
                    } catch (RuntimeException | Error problem) {
                        failure.compareAndSet(null, problem);
                    }
                })));
        ForkJoinTask.invokeAll(workers);
        if (failure.get() instanceof RuntimeException problem) {
            throw problem;
        }
        if (failure.get() instanceof Error problem) {
            throw problem;
        }
    }
}
