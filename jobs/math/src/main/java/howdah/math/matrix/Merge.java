package howdah.math.matrix;

import java.io.IOException;

/**
 * Turns overlapping tidy blocks into one tidy stream. They come in the order of their first keys, so whatever lies
 * before the newest block is complete and can leave. Only the overlap is held: one block for each sorted run.
 */
public final class Merge {
    private final int batch;
    private final Sorter sorter = new Sorter();
    private final Block leaving = new Block();
    private final Block held = new Block();
    private int limit;

    /** @param batch the fewest entries that are worth a sort */
    public Merge(int batch) {
        this.batch = batch;
        this.limit = batch;
    }

    /** Adds a range of a block. Neither it nor any later one has a key below {@code floor}. */
    public void add(long floor, Block block, int from, int to, BlockSink sink) throws IOException {
        if (held.size >= limit || (held.tidy && floor > held.lastKey())) {
            release(floor, sink);
        }
        held.append(block, from, to);
    }

    /** Ends the stream and the sink. Another stream may follow. */
    public void finish(BlockSink sink) throws IOException {
        release(Keys.of(Integer.MAX_VALUE, 0), sink);
        sink.finish();
    }

    private void release(long floor, BlockSink sink) throws IOException {
        sorter.tidy(held);
        int complete = held.position(floor);
        if (complete == held.size) {
            sink.accept(held);
            held.clear();
        } else {
            leaving.clear();
            leaving.append(held, 0, complete);
            sink.accept(leaving);
            leaving.clear();
            leaving.append(held, complete, held.size);
            held.clear();
            held.append(leaving);
        }
        limit = Math.max(batch, 3 * held.size);
    }
}
