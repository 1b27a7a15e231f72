package howdah.io.points;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.math.kmeans.Points;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The binary form of {@link Points}. */
public final class PointBlocks {
    /** To read into new arrays. */
    public static final Points NO_SPARE = Points.of(new double[0]);

    private PointBlocks() {}

    public static void write(BlockWriter out, Points points) throws IOException {
        int weights = points.weights().length == 0 ? 0 : points.count();
        out.writeInt(points.count());
        out.writeInt(points.width());
        out.writeInt(points.size());
        out.writeInt(weights);
        out.endBlock();
        out.write(points.values(), 0, points.size());
        out.write(points.weights(), 0, weights);
        if (points.sparse()) {
            out.write(points.starts(), 0, points.count() + 1);
            out.write(points.columns(), 0, points.size());
        }
        out.endBlock();
    }

    /** Reads one block, into the large arrays of the spare if they have room. */
    public static Points read(BlockReader in, Points spare) throws IOException {
        int count = in.readInt();
        int width = in.readInt();
        int size = in.readInt();
        int weighted = in.readInt();
        in.endBlock();
        double[] values = spare.values().length >= size ? spare.values() : new double[size];
        double[] weights = new double[weighted];
        int[] starts = new int[width == 0 ? count + 1 : 0];
        int[] columns = width > 0 || spare.columns().length >= size ? spare.columns() : new int[size];
        in.read(values, 0, size);
        in.read(weights, 0, weighted);
        in.read(starts, 0, starts.length);
        in.read(columns, 0, width == 0 ? size : 0);
        in.endBlock();
        return new Points(count, width, values, starts, columns, weights);
    }

    public static void writeAll(BlockWriter out, List<Points> blocks) throws IOException {
        Stored.writeLength(out, blocks.size());
        for (Points block : blocks) {
            write(out, block);
        }
    }

    public static List<Points> readAll(BlockReader in) throws IOException {
        List<Points> blocks = new ArrayList<>();
        for (int left = Stored.readLength(in); left > 0; left--) {
            blocks.add(read(in, NO_SPARE));
        }
        return blocks;
    }
}
