package howdah.io.pass;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Gives each mapper one record, the number of its share of the run's plan. The mapper reads that share in bulk. */
public final class NumberedTasks extends InputFormat<IntWritable, NullWritable> {
    private static final String COUNT_KEY = "howdah.tasks";
    private static final String HOSTS_KEY = "howdah.task.hosts.";

    /** Plans this many mappers. */
    public static void set(Job job, int count) {
        job.setInputFormatClass(NumberedTasks.class);
        job.getConfiguration().setInt(COUNT_KEY, count);
    }

    /** Plans this many mappers, each to run on one of the hosts that hold its data if it can. */
    public static void set(Job job, int count, IntFunction<String[]> hosts) {
        set(job, count);
        for (int task = 0; task < count; task++) {
            job.getConfiguration().setStrings(HOSTS_KEY + task, hosts.apply(task));
        }
    }

    static int count(Configuration conf) {
        return conf.getInt(COUNT_KEY, 1);
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) {
        Configuration conf = job.getConfiguration();
        List<InputSplit> splits = new ArrayList<>();
        for (int task = 0; task < count(conf); task++) {
            splits.add(new Split(task, conf.getTrimmedStrings(HOSTS_KEY + task)));
        }
        return splits;
    }

    @Override
    public RecordReader<IntWritable, NullWritable> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return new RecordReader<>() {
            private int calls;

            @Override
            public void initialize(InputSplit same, TaskAttemptContext context) {}

            @Override
            public boolean nextKeyValue() {
                return calls++ == 0;
            }

            @Override
            public IntWritable getCurrentKey() {
                return new IntWritable(((Split) split).number);
            }

            @Override
            public NullWritable getCurrentValue() {
                return NullWritable.get();
            }

            @Override
            public float getProgress() {
                return calls > 1 ? 1 : 0;
            }

            @Override
            public void close() {}
        };
    }

    static final class Split extends InputSplit implements Writable {
        private int number;
        private final String[] hosts;

        /** For Hadoop, which then calls {@link #readFields}. */
        Split() {
            this(0, new String[0]);
        }

        Split(int number, String[] hosts) {
            this.number = number;
            this.hosts = hosts;
        }

        /** Hadoop sorts splits by length. Equal ones keep their order, so tasks start by number. */
        @Override
        public long getLength() {
            return 1;
        }

        @Override
        public String[] getLocations() {
            return hosts;
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeInt(number);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            number = in.readInt();
        }
    }
}
