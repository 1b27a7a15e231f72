package howdah.io.pass;

import howdah.io.run.Memory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Runs a job in this JVM, on Hadoop's local runner, with as many tasks at once as cores and memory allow. */
final class InProcess {
    private InProcess() {}

    @SuppressWarnings("try")
    static Job run(Job job, long sharedBytes, long taskBytes, int tasks)
            throws IOException, InterruptedException, ClassNotFoundException {
        Configuration conf = job.getConfiguration();
        int cores = Runtime.getRuntime().availableProcessors();
        long fitting = (Memory.BUDGET - sharedBytes) / taskBytes;
        int slots = (int) Math.max(1, Math.min(fitting, Math.min(cores, tasks)));
        conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
        conf.setInt("mapreduce.local.map.tasks.maximum", slots);
        conf.setInt("mapreduce.local.reduce.tasks.maximum", slots);
        conf.setInt(Placement.THREADS_KEY, Math.max(1, cores / slots));
        conf.setLong(MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, 1000);
        // Inside a launcher these name jars that are on the class path already, and would be downloaded again.
        conf.unset(MRJobConfig.CACHE_FILES);
        conf.unset(MRJobConfig.CLASSPATH_FILES);
        conf.unset(MRJobConfig.MAPREDUCE_APPLICATION_FRAMEWORK_PATH);
        Path scratch = Files.createTempDirectory(
                Path.of(conf.get(Pass.SCRATCH_KEY, System.getProperty("java.io.tmpdir"))), "howdah-pass");
        conf.set(MRConfig.LOCAL_DIR, scratch + "/local");
        conf.set("mapreduce.jobtracker.staging.root.dir", scratch + "/staging");
        try (Memory held = Memory.reserve(sharedBytes + slots * taskBytes)) {
            Tasks.open(conf);
            job.submit();
            await(job);
            return job;
        } finally {
            Tasks.close(conf);
            FileUtil.fullyDelete(scratch.toFile());
        }
    }

    private static void await(Job job) throws IOException, InterruptedException {
        try {
            for (long polls = 0; !job.isComplete(); polls++) {
                Thread.sleep(1 + Math.min(polls / 50, 4));
            }
        } catch (InterruptedException stopped) {
            job.killJob();
            throw stopped;
        }
    }
}
