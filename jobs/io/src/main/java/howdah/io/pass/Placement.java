package howdah.io.pass;

import howdah.io.run.Failure;
import howdah.io.run.Memory;
import howdah.io.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Runs a job in this JVM, on Hadoop's local runner, with as many tasks at once as cores and memory allow. */
final class Placement {
    private static final String THREADS_KEY = "howdah.task.threads";

    private Placement() {}

    static int threads(Configuration conf) {
        return conf.getInt(THREADS_KEY, 1);
    }

    /** Runs a copy of the job to its end, whatever that is, and returns the copy. */
    @SuppressWarnings("try")
    static Job run(Run run, Configuration template, Demand demand) throws IOException, InterruptedException {
        Job job = Job.getInstance(template);
        Configuration conf = job.getConfiguration();
        int cores = Runtime.getRuntime().availableProcessors();
        long buffer =
                Math.max(1L << 20, Math.min(demand.shuffleBytes() * 5 / 4, Math.min(run.memory() / 8, 256L << 20)));
        long task = demand.taskBytes() + buffer;
        int tasks = Math.max(NumberedTasks.count(conf), job.getNumReduceTasks());
        long fitting = (Memory.BUDGET - demand.sharedBytes()) / task;
        int slots = (int) Math.max(1, Math.min(fitting, Math.min(cores, tasks)));
        conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
        conf.setInt("mapreduce.local.map.tasks.maximum", slots);
        conf.setInt("mapreduce.local.reduce.tasks.maximum", slots);
        conf.setInt(THREADS_KEY, Math.max(1, cores / slots));
        conf.setInt(MRJobConfig.IO_SORT_MB, (int) (buffer >> 20));
        // Left alone, each local reducer would take most of the whole heap for its shuffle.
        conf.setLong(MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, buffer);
        conf.setLong(MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, 1000);
        java.nio.file.Path scratch = Files.createTempDirectory(
                java.nio.file.Path.of(conf.get(Pass.SCRATCH_KEY, System.getProperty("java.io.tmpdir"))), "howdah-pass");
        conf.set(MRConfig.LOCAL_DIR, scratch + "/local");
        conf.set("mapreduce.jobtracker.staging.root.dir", scratch + "/staging");
        try (Memory held = Memory.reserve(demand.sharedBytes() + slots * task)) {
            Tasks.open(conf);
            job.submit();
            await(job, 1);
            return job;
        } catch (ClassNotFoundException missing) {
            throw new Failure(missing);
        } finally {
            Tasks.close(conf);
            FileUtil.fullyDelete(scratch.toFile());
        }
    }

    private static void await(Job job, long pollMillis) throws IOException, InterruptedException {
        try {
            for (long waited = 0; !job.isComplete(); waited++) {
                Thread.sleep(pollMillis + Math.min(waited / 50, 4));
            }
        } catch (InterruptedException stopped) {
            job.killJob();
            throw stopped;
        }
    }
}
