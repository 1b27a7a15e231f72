package howdah.io.matrix;

import howdah.io.run.Damaged;
import howdah.math.Parallel;
import howdah.math.matrix.Block;
import howdah.math.matrix.BlockSink;
import howdah.math.matrix.Buffers;
import howdah.math.matrix.Merge;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/** Reads a stored matrix, on one thread. */
public final class MatrixReader implements Closeable {
    private static final int MOST_OPEN_FILES = 64;
    private static final int STRIPE = 1 << 17;

    /** Each gatherer has buffers of its own, and copying what they read soon takes longer than reading it. */
    private static final int MOST_GATHERERS = 4;

    private final StoredMatrix matrix;
    private final Map<Integer, FSDataInputStream> files = new HashMap<>();
    private final Block block = new Block();
    private final Merge merge;
    private byte[] bytes = new byte[0];

    public MatrixReader(StoredMatrix matrix) {
        this.matrix = matrix;
        this.merge = matrix.buffers(1).merge();
    }

    /** Fills a block with a region, tidy. Several threads read and sort stripes of it. */
    public static void gather(StoredMatrix matrix, Region region, Block whole) throws IOException {
        Buffers buffers = matrix.buffers(1);
        long overlap = matrix.overlap(region);
        long stripe = Math.max(2 * overlap, Math.min(STRIPE, buffers.run() / 4));
        List<Long> bounds = matrix.stripes(region.from(), region.to(), stripe);
        long affordable = matrix.run().memory() / 4 / buffers.mergeBytes((double) stripe / 2);
        int cores = Math.min(MOST_GATHERERS, Runtime.getRuntime().availableProcessors());
        int threads = (int) Math.max(1, Math.min(affordable, cores));
        List<MatrixReader> readers =
                Stream.generate(() -> new MatrixReader(matrix)).limit(threads).toList();
        List<Block> stripes = Stream.generate(Block::new).limit(threads).toList();
        whole.clear();
        try {
            for (int done = 0; done < bounds.size() - 1; done += threads) {
                List<Long> wave = bounds.subList(done, Math.min(bounds.size(), done + threads + 1));
                stripes.forEach(Block::clear);
                Parallel.forEach(wave.size() - 1, threads, (worker, at) -> {
                    try {
                        readers.get(at).stream(region.keys(wave.get(at), wave.get(at + 1)), stripes.get(at)::append);
                    } catch (IOException problem) {
                        throw new UncheckedIOException(problem);
                    }
                });
                stripes.forEach(whole::append);
            }
        } finally {
            readers.forEach(MatrixReader::close);
        }
    }

    /** Hands a region to the sink as one tidy stream, and finishes the sink. */
    public void stream(Region region, BlockSink sink) throws IOException {
        for (Page page : matrix.within(region.from(), region.to())) {
            read(page);
            if (!region.hasAllColumns()) {
                block.keepColumns(region.fromColumn(), region.toColumn());
            }
            merge.add(page.first(), block, block.position(region.from()), block.position(region.to()), sink);
        }
        merge.finish(sink);
    }

    /** The block is valid until the next call. */
    public Block read(Page page) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("the run was stopped");
        }
        if (bytes.length < page.bytes()) {
            bytes = new byte[page.bytes() + page.bytes() / 4];
        }
        try {
            open(page.file()).readFully(page.position(), bytes, 0, page.bytes());
            Page.readContent(bytes, page.bytes(), block);
        } catch (EOFException | FileNotFoundException | Damaged problem) {
            throw new Damaged(path(page.file()).toString(), problem);
        }
        return block;
    }

    @Override
    public void close() {
        files.values().forEach(IOUtils::closeStream);
        files.clear();
    }

    private FSDataInputStream open(int file) throws IOException {
        FSDataInputStream in = files.get(file);
        if (in == null) {
            if (files.size() == MOST_OPEN_FILES) {
                IOUtils.closeStream(files.remove(files.keySet().iterator().next()));
            }
            in = matrix.run().fs().open(path(file));
            files.put(file, in);
        }
        return in;
    }

    private Path path(int file) {
        return matrix.run().path(MatrixFiles.numbered(matrix.name(), file));
    }
}
