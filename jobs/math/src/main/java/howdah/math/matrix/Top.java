package howdah.math.matrix;

import java.io.IOException;

/** Keeps the largest entries of each row, largest first. Among equal values the lowest column wins. */
public final class Top implements BlockSink {
    private final int most;
    private final BlockSink sink;

    /** Its first {@code count} columns and values form a heap, with the worst entry on top. */
    private final Block best = new Block();

    private int count;
    private int row = -1;

    public Top(int most, BlockSink sink) {
        this.most = most;
        this.sink = sink;
    }

    @Override
    public void accept(Block block) throws IOException {
        for (int next = 0; next < block.rows; next++) {
            if (block.ids[next] != row) {
                closeRow();
                row = block.ids[next];
            }
            offer(block, block.starts[next], block.starts[next + 1]);
        }
    }

    @Override
    public void finish() throws IOException {
        closeRow();
        sink.finish();
    }

    private void offer(Block block, int from, int to) {
        int taken = Math.min(to - from, most - count);
        best.reserve(1, count + taken);
        System.arraycopy(block.columns, from, best.columns, count, taken);
        System.arraycopy(block.values, from, best.values, count, taken);
        count += taken;
        if (taken > 0 && count == most) {
            buildHeap();
        }
        for (int at = from + taken; at < to; at++) {
            if (beats(block.values[at], block.columns[at], 0)) {
                settle(0, count, block.values[at], block.columns[at]);
            }
        }
    }

    private void closeRow() throws IOException {
        if (count == 0) {
            return;
        }
        if (count < most) {
            buildHeap();
        }
        for (int last = count - 1; last > 0; last--) {
            double value = best.values[last];
            int column = best.columns[last];
            move(0, last);
            settle(0, last, value, column);
        }
        best.extendRow(row, count);
        best.tidy = false;
        sink.accept(best);
        best.clear();
        count = 0;
    }

    private void buildHeap() {
        for (int at = count / 2 - 1; at >= 0; at--) {
            settle(at, count, best.values[at], best.columns[at]);
        }
    }

    /** Puts an entry in the place of another, and lets it sink below all that it beats. */
    private void settle(int at, int size, double value, int column) {
        for (int child; (child = 2 * at + 1) < size; at = child) {
            if (child + 1 < size && beats(best.values[child], best.columns[child], child + 1)) {
                child++;
            }
            if (!beats(value, column, child)) {
                break;
            }
            move(child, at);
        }
        best.values[at] = value;
        best.columns[at] = column;
    }

    private boolean beats(double value, int column, int other) {
        return value > best.values[other] || (value == best.values[other] && column < best.columns[other]);
    }

    private void move(int from, int to) {
        best.values[to] = best.values[from];
        best.columns[to] = best.columns[from];
    }
}
