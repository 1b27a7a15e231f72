package howdah.math.matrix;

import java.io.IOException;
import java.io.InterruptedIOException;

/** Drops zeros and sums below a magnitude, and refuses those that overflowed. */
public final class Cutoff implements BlockSink {
    private final double least;
    private final BlockSink sink;
    private final Block kept = new Block();

    public Cutoff(double least, BlockSink sink) {
        this.least = Math.max(least, Double.MIN_VALUE);
        this.sink = sink;
    }

    @Override
    public void accept(Block block) throws IOException {
        // Every sum passes here, even in a long stretch of work that reads and writes nothing.
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("the run was stopped");
        }
        sink.accept(allPass(block.values, block.size) ? block : filter(block));
    }

    @Override
    public void finish() throws IOException {
        sink.finish();
    }

    private boolean allPass(double[] values, int size) {
        for (int at = 0; at < size; at++) {
            double magnitude = Math.abs(values[at]);
            if (!(magnitude >= least && magnitude <= Double.MAX_VALUE)) {
                return false;
            }
        }
        return true;
    }

    private Block filter(Block block) {
        kept.clear();
        for (int row = 0; row < block.rows; row++) {
            for (int at = block.starts[row]; at < block.starts[row + 1]; at++) {
                double value = block.values[at];
                if (!Double.isFinite(value)) {
                    throw Sorter.overflow(block.ids[row], block.columns[at]);
                }
                if (Math.abs(value) >= least) {
                    kept.add(block.ids[row], block.columns[at], value);
                }
            }
        }
        return kept;
    }
}
