package howdah.io.pass;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.TIPStatus;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.util.ClassUtil;

/**
 * Runs a job in YARN's containers. It keeps the tags that Oozie gave it, by which a kill finds it, and the tokens of
 * its launcher.
 */
final class Containers {
    /** How often the driver asks the application master, and the master asks YARN. Hadoop's defaults are 5 s and 1 s. */
    private static final int POLL_MILLIS = 200;

    /** The master starts sooner without the optimizing compiler. In Hadoop 3.3 its Guice reaches into java.lang. */
    private static final String MASTER_OPTS = "-XX:TieredStopAtLevel=1 --add-opens=java.base/java.lang=ALL-UNNAMED ";

    private Containers() {}

    /**
     * Runs the job to its end, unless none of its tasks has started when the patience runs out.
     *
     * @param bytes the most data that one task holds
     * @return false if the job was withdrawn
     */
    static boolean run(Job job, Settings settings, long bytes, Duration patience)
            throws IOException, InterruptedException, ClassNotFoundException {
        configure(job.getConfiguration(), settings, bytes);
        job.submit();
        try {
            Instant deadline = Instant.now().plus(patience);
            while (!job.isComplete()) {
                if (Instant.now().isAfter(deadline)) {
                    if (!hasStarted(job)) {
                        job.killJob();
                        return false;
                    }
                    deadline = Instant.MAX;
                }
                Thread.sleep(POLL_MILLIS);
            }
            return true;
        } catch (InterruptedException stopped) {
            job.killJob();
            throw stopped;
        }
    }

    static void configure(Configuration conf, Settings settings, long bytes) {
        Map<String, String> given = settings.hadoop();
        // The data lives in the old generation beside Hadoop itself, and a JVM needs a fifth of its container besides.
        long containerMb = (2 * (bytes >> 20) + 256) * 5 / 4;
        for (String task : new String[] {"mapreduce.map.", "mapreduce.reduce."}) {
            if (!given.containsKey(task + "memory.mb")) {
                conf.setLong(task + "memory.mb", Math.max(containerMb, 768));
            }
            // The cluster's own options stay. Of two heap sizes, Java takes the later.
            String opts = conf.get(task + "java.opts", conf.get("mapred.child.java.opts", ""));
            String ours = "--add-modules=jdk.incubator.vector -Xmx" + conf.getLong(task + "memory.mb", 0) * 4 / 5 + "m";
            conf.set(task + "java.opts", given.containsKey(task + "java.opts") ? ours + " " + opts : opts + " " + ours);
        }
        conf.setInt(Placement.THREADS_KEY, conf.getInt(MRJobConfig.MAP_CPU_VCORES, 1));
        if (!given.containsKey(MRJobConfig.QUEUE_NAME)) {
            conf.set(MRJobConfig.QUEUE_NAME, settings.text(Setting.QUEUE));
        }
        if (!given.containsKey(MRJobConfig.MR_AM_TO_RM_HEARTBEAT_INTERVAL_MS)) {
            conf.setInt(MRJobConfig.MR_AM_TO_RM_HEARTBEAT_INTERVAL_MS, POLL_MILLIS);
        }
        conf.set(MRJobConfig.MR_AM_COMMAND_OPTS, MASTER_OPTS + conf.get(MRJobConfig.MR_AM_COMMAND_OPTS));
        // An uber job would run its tasks in the master's JVM, without their heap or the Vector API.
        conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
        if (conf.get("oozie.action.id") == null) {
            shipJars(conf);
        }
    }

    /** Oozie lists its library path for the jobs of an action. Under {@code hadoop jar}, we have to. */
    private static void shipJars(Configuration conf) {
        Stream<String> ours = Stream.of(Guard.mapper(conf), Pass.class, Refusal.class, JavaDoubleParser.class)
                .map(type -> new File(ClassUtil.findContainingJar(type)).toURI().toString());
        Stream<String> users = conf.getStringCollection("tmpjars").stream();
        conf.set("tmpjars", Stream.concat(ours, users).distinct().collect(Collectors.joining(",")));
    }

    private static boolean hasStarted(Job job) throws IOException, InterruptedException {
        return job.getJobState() != JobStatus.State.PREP
                && Arrays.stream(job.getTaskReports(TaskType.MAP))
                        .anyMatch(task -> task.getCurrentStatus() != TIPStatus.PENDING);
    }
}
