package howdah.step;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.io.pass.Tasks;
import howdah.math.kmeans.Ledger;
import howdah.math.kmeans.Sums;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up the mappers' sums. A key is a cluster and then a mapper, so the order of the additions is fixed. */
final class SumReducer extends Reducer<LongWritable, BytesWritable, NullWritable, NullWritable> {
    static final class ByCluster extends Partitioner<LongWritable, BytesWritable> {
        @Override
        public int getPartition(LongWritable key, BytesWritable sum, int reducers) {
            return cluster(key) % reducers;
        }
    }

    static LongWritable key(int cluster, int mapper) {
        return new LongWritable((long) cluster << Integer.SIZE | mapper);
    }

    static String file(int reducer) {
        return "sums-" + reducer;
    }

    /** Fills in the clusters of one reducer's file. */
    static void read(BlockReader in, Sums sums, int k, int dimensions) throws IOException {
        for (int number = in.readCount(k); number > 0; number = in.readCount(k)) {
            in.read(sums.record(number - 1), 0, Ledger.length(dimensions));
        }
        in.endBlock();
    }

    /** Writes each cluster's number from 1 and its sums, and then a 0. */
    @Override
    public void run(Context task) throws IOException, InterruptedException {
        try (BlockWriter out = new BlockWriter(
                Tasks.create(task, file(task.getTaskAttemptID().getTaskID().getId())))) {
            for (boolean more = task.nextKey(); more; ) {
                int cluster = cluster(task.getCurrentKey());
                double[] total = numbers(task.getCurrentValue());
                while ((more = task.nextKey()) && cluster(task.getCurrentKey()) == cluster) {
                    Ledger.merge(numbers(task.getCurrentValue()), total);
                }
                out.writeInt(cluster + 1);
                out.write(total, 0, total.length);
            }
            out.writeInt(0);
            out.endBlock();
        }
    }

    private static int cluster(LongWritable key) {
        return (int) (key.get() >> Integer.SIZE);
    }

    private static double[] numbers(BytesWritable value) {
        double[] numbers = new double[value.getLength() / Double.BYTES];
        ByteBuffer.wrap(value.getBytes()).asDoubleBuffer().get(numbers);
        return numbers;
    }
}
