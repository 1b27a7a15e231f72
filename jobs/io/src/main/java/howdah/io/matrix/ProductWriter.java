package howdah.io.matrix;

import howdah.io.pass.Tasks;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.io.text.Digits;
import howdah.math.matrix.Block;
import howdah.math.matrix.BlockSink;
import howdah.math.matrix.Cutoff;
import howdah.math.matrix.Top;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Locale;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Prints one task's part of C: {@code row,column,value} from 0, or for Matrix Market from 1 with blanks. */
public final class ProductWriter implements BlockSink, Closeable {
    /** What the tasks of a multiplication count. */
    public enum Count {
        ENTRIES,
        MULTIPLICATIONS
    }

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final int FULL = 1 << 17;

    private final OutputStream out;
    private final Counter entries;
    private final int origin;
    private final byte separator;
    private final byte[] text = new byte[FULL + 3 * Digits.ROOM];
    private final byte[] prefix = new byte[Digits.ROOM];
    private int filled;

    public ProductWriter(TaskInputOutputContext<?, ?, ?, ?> task, Settings settings, int part) throws IOException {
        boolean market = settings.text(Setting.OUTPUT).toLowerCase(Locale.ROOT).matches(".*\\.mtx/*");
        origin = market ? 1 : 0;
        separator = (byte) (market ? ' ' : ',');
        entries = task.getCounter(Count.ENTRIES);
        out = Tasks.create(task, MatrixFiles.numbered("part", part) + ".csv");
    }

    /** Puts {@code min-abs} and {@code top} before a sink. They are only right for finished sums. */
    public static BlockSink selecting(Settings settings, BlockSink sink) {
        BlockSink top = settings.has(Setting.TOP) ? new Top(settings.count(Setting.TOP), sink) : sink;
        return new Cutoff(settings.amount(Setting.MIN_ABS), top);
    }

    @Override
    public void accept(Block block) throws IOException {
        for (int row = 0; row < block.rows(); row++) {
            int length = Digits.writeInt(prefix, 0, block.ids()[row] + origin);
            prefix[length++] = separator;
            for (int at = block.starts()[row], end = block.starts()[row + 1]; at < end; ) {
                at = print(length, block.columns(), block.values(), at, end);
                if (filled >= FULL) {
                    flush();
                }
            }
        }
        entries.increment(block.size());
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }

    /** Prints entries of one row until the buffer is full, and returns the first one left. */
    private int print(int prefixLength, int[] columns, double[] values, int from, int to) {
        long head = (long) WORDS.get(prefix, 0);
        long tail = (long) WORDS.get(prefix, Long.BYTES);
        int end = filled;
        int at = from;
        for (; at < to && end < FULL; at++) {
            WORDS.set(text, end, head);
            WORDS.set(text, end + Long.BYTES, tail);
            end = Digits.writeInt(text, end + prefixLength, columns[at] + origin);
            text[end] = separator;
            end = Digits.writeDouble(text, end + 1, values[at]);
            text[end++] = '\n';
        }
        filled = end;
        return at;
    }

    private void flush() throws IOException {
        out.write(text, 0, filled);
        filled = 0;
    }
}
