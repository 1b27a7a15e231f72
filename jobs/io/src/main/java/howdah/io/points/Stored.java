package howdah.io.points;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.math.kmeans.Fit;
import howdah.math.kmeans.Spread;
import java.io.IOException;

/** The binary forms of the small values that several of these files hold. */
public final class Stored {
    private Stored() {}

    /** A length is a block of its own, so it is checked before an array of that length is made. */
    public static void writeLength(BlockWriter out, int length) throws IOException {
        out.writeInt(length);
        out.endBlock();
    }

    public static int readLength(BlockReader in) throws IOException {
        int length = in.readInt();
        in.endBlock();
        return length;
    }

    public static void write(BlockWriter out, double[] values) throws IOException {
        writeLength(out, values.length);
        out.write(values, 0, values.length);
        out.endBlock();
    }

    public static double[] readDoubles(BlockReader in) throws IOException {
        double[] values = new double[readLength(in)];
        in.read(values, 0, values.length);
        in.endBlock();
        return values;
    }

    public static void write(BlockWriter out, long[] values) throws IOException {
        writeLength(out, values.length);
        out.write(values, 0, values.length);
        out.endBlock();
    }

    public static long[] readLongs(BlockReader in) throws IOException {
        long[] values = new long[readLength(in)];
        in.read(values, 0, values.length);
        in.endBlock();
        return values;
    }

    public static void write(BlockWriter out, double[][] rows) throws IOException {
        writeLength(out, rows.length);
        for (double[] row : rows) {
            write(out, row);
        }
    }

    public static double[][] readRows(BlockReader in) throws IOException {
        double[][] rows = new double[readLength(in)][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = readDoubles(in);
        }
        return rows;
    }

    public static void write(BlockWriter out, Spread spread) throws IOException {
        write(out, new double[][] {{spread.weight()}, spread.means(), spread.deviations(), spread.reaches()});
    }

    public static Spread readSpread(BlockReader in) throws IOException {
        double[][] rows = readRows(in);
        return new Spread(rows[0][0], rows[1], rows[2], rows[3]);
    }

    public static void write(BlockWriter out, Fit fit) throws IOException {
        write(out, fit.sizes());
        write(out, fit.errors());
    }

    public static Fit readFit(BlockReader in) throws IOException {
        return new Fit(readLongs(in), readDoubles(in));
    }
}
