package howdah.io.pass;

import howdah.io.settings.Parameters;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;

/** The output of a pass is the files that its tasks create with {@link Tasks#create}. Hadoop commits one attempt's. */
public final class SideFiles<K, V> extends OutputFormat<K, V> {
    private static final String ATTEMPT_KEY = "howdah.pass.directory";

    /** Points the job at the directory of this attempt at the pass. */
    static void set(Configuration conf, Path attempt) {
        conf.set(ATTEMPT_KEY, Parameters.encode(attempt.toString()));
        conf.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, false);
        conf.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
    }

    static Path attempt(Configuration conf) {
        return new Path(Parameters.decode(conf.get(ATTEMPT_KEY)));
    }

    static Path output(Configuration conf) {
        return new Path(attempt(conf), "output");
    }

    @Override
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext task) {
        return new NullOutputFormat<K, V>().getRecordWriter(task);
    }

    @Override
    public void checkOutputSpecs(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), new Path[] {output(conf)}, conf);
    }

    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext task) throws IOException {
        return new FileOutputCommitter(output(task.getConfiguration()), task);
    }
}
