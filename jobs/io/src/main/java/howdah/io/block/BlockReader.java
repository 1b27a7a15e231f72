package howdah.io.block;

import howdah.io.run.Damaged;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Reads what a {@link BlockWriter} wrote, call for call. Trust a block's content only after {@link #endBlock}. */
public final class BlockReader implements Closeable {
    private final InputStream in;
    private final String name;
    private final byte[] bytes;
    private final ByteBuffer buffer;
    private final CRC32C checksum = new CRC32C();
    private int summed;

    private BlockReader(InputStream in, String name, byte[] bytes, int from, int count) {
        this.in = in;
        this.name = name;
        this.bytes = bytes;
        this.buffer = ByteBuffer.wrap(bytes, from, count).order(ByteOrder.LITTLE_ENDIAN);
        this.summed = buffer.position();
    }

    /** Reads a file from the block that starts at {@code position}. */
    public static BlockReader open(FileSystem fs, Path file, long position) throws IOException {
        try {
            FSDataInputStream in = fs.open(file);
            in.seek(position);
            return new BlockReader(in, file.toString(), new byte[BlockWriter.BUFFER_BYTES], 0, 0);
        } catch (FileNotFoundException missing) {
            throw new Damaged(file.toString(), missing);
        }
    }

    /** Reads blocks in place, such as a record of the shuffle. */
    public static BlockReader wrap(byte[] bytes, int from, int count) {
        return new BlockReader(InputStream.nullInputStream(), "of the shuffle", bytes, from, count);
    }

    public boolean atEnd() throws IOException {
        return !fill(1);
    }

    /** Reads the length of an array. Checking it first keeps a damaged one from exhausting the memory. */
    public int readCount(int most) throws IOException {
        int count = readInt();
        if (count < 0 || count > most) {
            throw new Damaged(name);
        }
        return count;
    }

    public int readInt() throws IOException {
        need(Integer.BYTES);
        return buffer.getInt();
    }

    public long readLong() throws IOException {
        need(Long.BYTES);
        return buffer.getLong();
    }

    public void read(byte[] values, int from, int count) throws IOException {
        copy(from, count, Byte.BYTES, (at, n) -> buffer.get(buffer.position(), values, at, n));
    }

    public void read(int[] values, int from, int count) throws IOException {
        copy(from, count, Integer.BYTES, (at, n) -> buffer.asIntBuffer().get(values, at, n));
    }

    public void read(long[] values, int from, int count) throws IOException {
        copy(from, count, Long.BYTES, (at, n) -> buffer.asLongBuffer().get(values, at, n));
    }

    public void read(double[] values, int from, int count) throws IOException {
        copy(from, count, Double.BYTES, (at, n) -> buffer.asDoubleBuffer().get(values, at, n));
    }

    /** Checks the block's checksum. */
    public void endBlock() throws IOException {
        need(Integer.BYTES);
        sum();
        if (buffer.getInt() != (int) checksum.getValue()) {
            throw new Damaged(name);
        }
        summed = buffer.position();
        checksum.reset();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private void copy(int from, int count, int width, Span span) throws IOException {
        for (int done = 0; done < count; ) {
            need(width);
            int n = Math.min(count - done, buffer.remaining() / width);
            span.copy(from + done, n);
            buffer.position(buffer.position() + n * width);
            done += n;
        }
    }

    private void need(int count) throws IOException {
        if (!fill(count)) {
            throw new Damaged(name);
        }
    }

    private boolean fill(int count) throws IOException {
        if (buffer.remaining() >= count) {
            return true;
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("the run was stopped");
        }
        sum();
        buffer.compact();
        int read = in.readNBytes(bytes, buffer.position(), buffer.remaining());
        buffer.limit(buffer.position() + read).position(0);
        summed = 0;
        return buffer.remaining() >= count;
    }

    private void sum() {
        checksum.update(bytes, summed, buffer.position() - summed);
        summed = buffer.position();
    }
}
