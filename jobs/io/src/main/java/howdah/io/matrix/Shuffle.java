package howdah.io.matrix;

import howdah.io.block.BlockWriter;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.matrix.Block;
import howdah.math.matrix.BlockSink;
import howdah.math.matrix.Costs;
import howdah.math.matrix.Merge;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/**
 * Carries pages to reducers. A page belongs to a stream, and a stream to a cell. Hadoop sorts by cell, stream and
 * first entry, which is the order that a {@link Merge} needs. The sender and its count settle ties, so sums never
 * depend on which mapper finished first.
 */
public final class Shuffle {
    private static final int STREAM_AT = Long.BYTES;
    private static final int KEY_BYTES = STREAM_AT + Byte.BYTES + Long.BYTES + 2 * Integer.BYTES;

    private Shuffle() {}

    public static void setUp(Job job, int reducers) {
        job.setNumReduceTasks(reducers);
        job.setMapOutputKeyClass(BytesWritable.class);
        job.setMapOutputValueClass(BytesWritable.class);
        job.setPartitionerClass(ByCell.class);
        // At Hadoop's default of 10, a reducer with many mappers writes its input out several times over.
        job.getConfiguration().setInt(MRJobConfig.IO_SORT_FACTOR, 64);
    }

    /** The mappers for this many bytes. */
    public static int mappers(Settings settings, long bytes) {
        return settings.has(Setting.SPLIT_SIZE)
                ? (int) Math.min(Integer.MAX_VALUE, 1 + bytes / settings.bytes(Setting.SPLIT_SIZE))
                : Costs.shuffleTasks(Costs.SHUFFLE * bytes / Costs.ENTRY_BYTES);
    }

    private static ByteBuffer fields(BytesWritable key) {
        return ByteBuffer.wrap(key.getBytes());
    }

    static final class ByCell extends Partitioner<BytesWritable, BytesWritable> {
        @Override
        public int getPartition(BytesWritable key, BytesWritable page, int reducers) {
            return (int) (fields(key).getLong(0) % reducers);
        }
    }

    /** A mapper's end. */
    public static final class Sender {
        private final TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> task;
        private final int pageEntries;
        private final BytesWritable key = new BytesWritable(new byte[KEY_BYTES]);
        private final DataOutputBuffer bytes = new DataOutputBuffer();
        private final BlockWriter out = new BlockWriter(bytes);
        private final Block spare = new Block();
        private int sent;

        public Sender(TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> task, int pageEntries) {
            this.task = task;
            this.pageEntries = pageEntries;
        }

        /** The block is tidy. */
        public void send(long cell, int stream, Block block) throws IOException {
            block.forEachPiece(pageEntries, spare, page -> {
                fields(key)
                        .putLong(cell)
                        .put((byte) stream)
                        .putLong(page.key(0))
                        .putInt(task.getTaskAttemptID().getTaskID().getId())
                        .putInt(sent++);
                bytes.reset();
                Page.writeContent(out, page);
                out.flush();
                try {
                    task.write(key, new BytesWritable(bytes.getData(), bytes.getLength()));
                } catch (InterruptedException stopped) {
                    Thread.currentThread().interrupt();
                    throw new InterruptedIOException("the run was stopped");
                }
            });
        }
    }

    /** A reducer's end. */
    public static final class Receiver {
        private final TaskInputOutputContext<BytesWritable, BytesWritable, ?, ?> task;
        private final Merge merge;
        private final Block page = new Block();
        private boolean more;

        public Receiver(TaskInputOutputContext<BytesWritable, BytesWritable, ?, ?> task, Merge merge)
                throws IOException, InterruptedException {
            this.task = task;
            this.merge = merge;
            more = task.nextKeyValue();
        }

        public boolean hasMore() {
            return more;
        }

        /** The cell of the next page. */
        public long cell() throws IOException, InterruptedException {
            return fields(task.getCurrentKey()).getLong(0);
        }

        /** Hands one stream to the sink, tidy, and finishes the sink. Ask for a cell's streams in their order. */
        public void stream(long cell, int stream, BlockSink sink) throws IOException, InterruptedException {
            for (;
                    more && cell() == cell && task.getCurrentKey().getBytes()[STREAM_AT] == stream;
                    more = task.nextKeyValue()) {
                BytesWritable value = task.getCurrentValue();
                Page.readContent(value.getBytes(), value.getLength(), page);
                merge.add(page.key(0), page, 0, page.size(), sink);
            }
            merge.finish(sink);
        }
    }
}
