package howdah.io.block;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * Writes numbers and arrays, little-endian, in blocks. A block is whatever was written since the last {@link #endBlock},
 * followed by its CRC-32C. Lengths are not stored: write a count before an array where the reader cannot know it.
 */
public final class BlockWriter implements Closeable {
    static final int BUFFER_BYTES = 1 << 17;

    private final OutputStream out;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32C checksum = new CRC32C();
    private int summed;
    private long flushed;

    public BlockWriter(OutputStream out) {
        this.out = out;
    }

    /** The bytes written so far. Between blocks, it is a place from which a reader can start. */
    public long position() {
        return flushed + buffer.position();
    }

    public void writeInt(int value) throws IOException {
        room(Integer.BYTES);
        buffer.putInt(value);
    }

    public void writeLong(long value) throws IOException {
        room(Long.BYTES);
        buffer.putLong(value);
    }

    public void write(byte[] values, int from, int count) throws IOException {
        copy(from, count, Byte.BYTES, (at, n) -> buffer.put(buffer.position(), values, at, n));
    }

    public void write(int[] values, int from, int count) throws IOException {
        copy(from, count, Integer.BYTES, (at, n) -> buffer.asIntBuffer().put(values, at, n));
    }

    public void write(long[] values, int from, int count) throws IOException {
        copy(from, count, Long.BYTES, (at, n) -> buffer.asLongBuffer().put(values, at, n));
    }

    public void write(double[] values, int from, int count) throws IOException {
        copy(from, count, Double.BYTES, (at, n) -> buffer.asDoubleBuffer().put(values, at, n));
    }

    public void endBlock() throws IOException {
        room(Integer.BYTES);
        sum();
        buffer.putInt((int) checksum.getValue());
        summed = buffer.position();
        checksum.reset();
    }

    /** Hands everything written so far to the stream. */
    public void flush() throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("the run was stopped");
        }
        sum();
        out.write(buffer.array(), 0, buffer.position());
        flushed += buffer.position();
        buffer.clear();
        summed = 0;
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }

    private void copy(int from, int count, int width, Span span) throws IOException {
        for (int done = 0; done < count; ) {
            room(width);
            int n = Math.min(count - done, buffer.remaining() / width);
            span.copy(from + done, n);
            buffer.position(buffer.position() + n * width);
            done += n;
        }
    }

    private void room(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            flush();
        }
    }

    private void sum() {
        checksum.update(buffer.array(), summed, buffer.position() - summed);
        summed = buffer.position();
    }
}
