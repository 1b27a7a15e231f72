package howdah.io.points;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.io.text.Cells;
import howdah.io.text.Digits;
import howdah.io.text.PointBatch;
import java.io.IOException;

/**
 * What the labels call the points of one block: their ids, or else their row numbers.
 *
 * @param rows each point's row in its split; only the first, where the others follow without a gap
 * @param starts where each id starts in the text; empty without an id column
 */
public record Ids(long[] rows, int[] starts, byte[] text) {
    /** Stores the batch's ids if they are wanted, and otherwise its row numbers. */
    public static void write(BlockWriter out, PointBatch batch, boolean named) throws IOException {
        boolean gaps = batch.rows[batch.count - 1] - batch.rows[0] >= batch.count;
        int rows = gaps ? batch.count : 1;
        int starts = named ? batch.count + 1 : 0;
        int length = named ? batch.idStarts[batch.count] : 0;
        out.writeInt(rows);
        out.writeInt(starts);
        out.writeInt(length);
        out.endBlock();
        out.write(batch.rows, 0, rows);
        out.write(batch.idStarts, 0, starts);
        out.write(batch.ids, 0, length);
        out.endBlock();
    }

    static Ids read(BlockReader in) throws IOException {
        int rows = in.readInt();
        int starts = in.readInt();
        int length = in.readInt();
        in.endBlock();
        Ids ids = new Ids(new long[rows], new int[starts], new byte[length]);
        in.read(ids.rows, 0, rows);
        in.read(ids.starts, 0, starts);
        in.read(ids.text, 0, length);
        in.endBlock();
        return ids;
    }

    /** The bytes that printing this many of the ids may need. */
    public int room(int count) {
        return Cells.room(text.length) + count * Digits.ROOM;
    }

    /** Prints a point's id and returns the position after it. {@code firstRow} is the first row of its split. */
    public int print(byte[] out, int at, int point, long firstRow) {
        return starts.length > 0
                ? Cells.write(out, at, text, starts[point], starts[point + 1])
                : Digits.writeLong(out, at, firstRow + (rows.length == 1 ? rows[0] + point : rows[point]));
    }
}
