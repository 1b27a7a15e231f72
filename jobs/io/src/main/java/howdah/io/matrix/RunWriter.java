package howdah.io.matrix;

import howdah.io.block.BlockWriter;
import howdah.io.pass.Tasks;
import howdah.math.matrix.Block;
import howdah.math.matrix.BlockSink;
import howdah.math.matrix.Buffers;
import howdah.math.matrix.Keys;
import howdah.math.matrix.Sampler;
import howdah.math.matrix.Sorter;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Stores one task's share of a matrix, given in any order, as sorted runs. Sorted rows stream straight through. */
public final class RunWriter implements BlockSink, Closeable {
    /** A row with its columns in any order may span this many pages and still count as sorted. */
    private static final int LOOSE_PAGES = 8;

    private final BlockWriter out;
    private final int file;
    private final Buffers buffers;
    private final List<Sampler> samplers;
    private final List<Page> pages = new ArrayList<>();
    private final Sorter sorter = new Sorter();
    private final Block held = new Block();
    private final Block page = new Block();
    private boolean streaming = true;

    /** The samplers see every entry that is stored. */
    public RunWriter(
            TaskInputOutputContext<?, ?, ?, ?> task, String matrix, int file, Buffers buffers, List<Sampler> samplers)
            throws IOException {
        this.out = new BlockWriter(Tasks.create(task, MatrixFiles.numbered(matrix, file)));
        this.file = file;
        this.buffers = buffers;
        this.samplers = samplers;
    }

    public void add(int[] rows, int[] columns, double[] values, int count) throws IOException {
        for (int from = 0, to; from < count; from = to) {
            to = from + Math.min(count - from, room());
            held.add(rows, columns, values, from, to);
            writeIfFull();
        }
    }

    @Override
    public void accept(Block block) throws IOException {
        for (int from = 0, to; from < block.size(); from = to) {
            to = from + Math.min(block.size() - from, room());
            held.append(block, from, to);
            writeIfFull();
        }
    }

    /** Writes what is still held, and returns all the pages. */
    public List<Page> end() throws IOException {
        writeRun();
        return pages;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private int room() {
        return (streaming ? buffers.sortedPage() : buffers.run()) - held.size();
    }

    private void writeIfFull() throws IOException {
        if (room() == 0) {
            sorter.tidy(held);
            if (!streaming || held.size() == 0 || follows(held.key(0))) {
                writeRun();
            } else {
                streaming = false;
            }
        }
    }

    /** Streaming on after a long step back would leave many short runs, and a reader must hold a page of each. */
    private boolean follows(long first) {
        int count = pages.size();
        return count == 0
                || (Keys.row(first) >= Keys.row(pages.get(count - 1).last())
                        && (count < LOOSE_PAGES
                                || first > pages.get(count - LOOSE_PAGES).last()));
    }

    private void writeRun() throws IOException {
        sorter.tidy(held);
        samplers.forEach(sampler -> sampler.offer(held));
        held.forEachPiece(streaming ? buffers.sortedPage() : buffers.page(), page, this::writePage);
        held.clear();
    }

    private void writePage(Block block) throws IOException {
        long position = out.position();
        Page.writeContent(out, block);
        int bytes = (int) (out.position() - position);
        pages.add(new Page(file, position, bytes, block.size(), block.key(0), block.lastKey()));
    }
}
