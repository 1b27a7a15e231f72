package howdah.math.matrix;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Cuts blocks along two axes. */
public record Grid(Axis rows, Axis columns) {
    /** Takes the entries of one slice of the rows and one of the columns. */
    @FunctionalInterface
    public interface Pieces {
        void accept(int rowSlice, int columnSlice, Block piece) throws IOException;
    }

    /** Hands on the pieces of a tidy block that hold an entry, each tidy itself. */
    public void split(Block block, Pieces sink) throws IOException {
        int first = block.rows == 0 ? 0 : rows.sliceOf(block.ids[0]);
        if (block.rows > 0 && columns.slices() == 1 && block.ids[block.rows - 1] < rows.to(first)) {
            sink.accept(first, 0, block);
            return;
        }
        Block[] pieces = new Block[columns.slices()];
        List<Integer> filled = new ArrayList<>();
        for (int row = 0; row < block.rows; ) {
            int rowSlice = rows.sliceOf(block.ids[row]);
            for (; row < block.rows && block.ids[row] < rows.to(rowSlice); row++) {
                for (int at = block.starts[row]; at < block.starts[row + 1]; at++) {
                    int slice = columns.sliceOf(block.columns[at]);
                    if (pieces[slice] == null) {
                        pieces[slice] = new Block();
                        filled.add(slice);
                    }
                    pieces[slice].add(block.ids[row], block.columns[at], block.values[at]);
                }
            }
            for (int slice : filled) {
                sink.accept(rowSlice, slice, pieces[slice]);
                pieces[slice] = null;
            }
            filled.clear();
        }
    }
}
