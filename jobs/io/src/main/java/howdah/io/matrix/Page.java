package howdah.io.matrix;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.math.matrix.Block;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a small tidy block is stored.
 *
 * @param file the number of the task that wrote it
 * @param first the key of its first entry
 */
public record Page(int file, long position, int bytes, int entries, long first, long last) {
    public static void writeList(BlockWriter out, List<Page> pages) throws IOException {
        out.writeInt(pages.size());
        for (Page page : pages) {
            out.writeInt(page.file);
            out.writeLong(page.position);
            out.writeInt(page.bytes);
            out.writeInt(page.entries);
            out.writeLong(page.first);
            out.writeLong(page.last);
        }
        out.endBlock();
    }

    public static List<Page> readList(BlockReader in) throws IOException {
        List<Page> pages = new ArrayList<>();
        for (int left = in.readCount(Integer.MAX_VALUE); left > 0; left--) {
            pages.add(new Page(in.readInt(), in.readLong(), in.readInt(), in.readInt(), in.readLong(), in.readLong()));
        }
        in.endBlock();
        return pages;
    }

    static void writeContent(BlockWriter out, Block block) throws IOException {
        out.writeInt(block.rows());
        out.writeInt(block.size());
        out.write(block.ids(), 0, block.rows());
        out.write(block.starts(), 1, block.rows());
        out.write(block.columns(), 0, block.size());
        out.write(block.values(), 0, block.size());
        out.endBlock();
    }

    static void readContent(byte[] bytes, int count, Block block) throws IOException {
        BlockReader in = BlockReader.wrap(bytes, 0, count);
        block.resize(in.readCount(count), in.readCount(count));
        in.read(block.ids(), 0, block.rows());
        in.read(block.starts(), 1, block.rows());
        in.read(block.columns(), 0, block.size());
        in.read(block.values(), 0, block.size());
        in.endBlock();
    }
}
