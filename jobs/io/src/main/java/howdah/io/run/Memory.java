package howdah.io.run;

import java.util.concurrent.Semaphore;

/** This JVM's memory for data. Every run in the JVM draws on it, so runs wait for each other instead of failing. */
public final class Memory implements AutoCloseable {
    /**
     * Large arrays live in the old generation, two thirds of the heap, beside Hadoop and Oozie themselves. The heap's
     * reported size wavers, so the figure is rounded down: plans must not.
     */
    public static final long BUDGET =
            roundDown(Math.max(16L << 20, Runtime.getRuntime().maxMemory() / 5 * 3 - (32L << 20)));

    private static final Semaphore MEBIBYTES = new Semaphore((int) (BUDGET >> 20), true);

    private final int held;

    private Memory(int held) {
        this.held = held;
    }

    /** Waits until this much is free, or everything if it is more than there is. Never hold two reservations. */
    public static Memory reserve(long bytes) throws InterruptedException {
        int wanted = (int) (Math.min(bytes, BUDGET) >> 20);
        MEBIBYTES.acquire(wanted);
        return new Memory(wanted);
    }

    @Override
    public void close() {
        MEBIBYTES.release(held);
    }

    private static long roundDown(long bytes) {
        long grain = Long.highestOneBit(bytes) / 8;
        return bytes / grain * grain;
    }
}
