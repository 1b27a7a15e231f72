package howdah.load;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.io.points.Piece;
import howdah.io.points.Stored;
import howdah.io.run.Json;
import howdah.io.text.Tally;
import howdah.math.kmeans.Spread;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a mapper tells the driver about its split.
 *
 * @param values the coordinates that it stored
 * @param zeros the points that have no direction, under the cosine distance
 * @param ends for each piece, the bytes and then the blocks that were written up to its end
 */
record PointSplit(Tally tally, long values, long zeros, long[] ends, Spread spread) {
    static String file(int split) {
        return "split-" + split;
    }

    static PointSplit read(BlockReader in) throws IOException {
        byte[] tally = new byte[Stored.readLength(in)];
        in.read(tally, 0, tally.length);
        long values = in.readLong();
        long zeros = in.readLong();
        in.endBlock();
        return new PointSplit(
                Json.MAPPER.readValue(tally, Tally.class), values, zeros, Stored.readLongs(in), Stored.readSpread(in));
    }

    void write(BlockWriter out) throws IOException {
        byte[] json = Json.MAPPER.writeValueAsBytes(tally);
        Stored.writeLength(out, json.length);
        out.write(json, 0, json.length);
        out.writeLong(values);
        out.writeLong(zeros);
        out.endBlock();
        Stored.write(out, ends);
        Stored.write(out, spread);
    }

    List<Piece> pieces(int split, long firstRow) {
        List<Piece> pieces = new ArrayList<>();
        long position = 0;
        long blocks = 0;
        for (int at = 0; at < ends.length; at += 2) {
            if (ends[at + 1] > blocks) {
                pieces.add(new Piece(split, position, ends[at] - position, ends[at + 1] - blocks, firstRow));
            }
            position = ends[at];
            blocks = ends[at + 1];
        }
        return pieces;
    }
}
