package howdah.load;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.io.matrix.MatrixFiles;
import howdah.io.matrix.MatrixFiles.Operand;
import howdah.io.matrix.Page;
import howdah.io.run.Json;
import howdah.io.run.Run;
import howdah.io.text.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * What one task found of one operand.
 *
 * @param rows one more than the largest row index, after any transposition
 * @param sample the keys of some of its entries
 */
@SuppressWarnings("ArrayRecordComponent")
record MatrixSplit(Tally tally, int rows, int columns, long[] sample, List<Page> pages) {
    private static final int MOST_ELEMENTS = 1 << 24;

    static String name(Operand operand, int task) {
        return MatrixFiles.numbered("about-" + operand.key(), task);
    }

    static MatrixSplit read(Run run, Operand operand, int task) throws IOException {
        try (BlockReader in = BlockReader.open(run.fs(), run.path(MatrixFiles.BLOCKS + "/" + name(operand, task)), 0)) {
            byte[] tally = new byte[in.readCount(MOST_ELEMENTS)];
            in.read(tally, 0, tally.length);
            int rows = in.readInt();
            int columns = in.readInt();
            long[] sample = new long[in.readCount(MOST_ELEMENTS)];
            in.read(sample, 0, sample.length);
            in.endBlock();
            return new MatrixSplit(Json.MAPPER.readValue(tally, Tally.class), rows, columns, sample, Page.readList(in));
        }
    }

    void write(OutputStream file) throws IOException {
        try (BlockWriter out = new BlockWriter(file)) {
            byte[] json = Json.MAPPER.writeValueAsBytes(tally);
            out.writeInt(json.length);
            out.write(json, 0, json.length);
            out.writeInt(rows);
            out.writeInt(columns);
            out.writeInt(sample.length);
            out.write(sample, 0, sample.length);
            out.endBlock();
            Page.writeList(out, pages);
        }
    }
}
