package howdah.io.pass;

import howdah.io.run.Failure;
import howdah.io.run.Memory;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Decides whether a job runs in this JVM or in YARN's containers. The place never changes its result. */
final class Placement {
    static final String THREADS_KEY = "howdah.task.threads";

    private Placement() {}

    static int threads(Configuration conf) {
        return conf.getInt(THREADS_KEY, 1);
    }

    /** Runs a copy of the job to its end, whatever that is, and returns the copy. */
    static Job run(Run run, Configuration template, Demand demand) throws IOException, InterruptedException {
        long bufferMb =
                Math.max(1, Math.min(demand.shuffleBytes() * 5 / 4, Math.min(run.memory() / 8, 256L << 20)) >> 20);
        template.setLong(MRJobConfig.IO_SORT_MB, bufferMb);
        // Left alone, a reducer would take most of the whole heap for its shuffle.
        template.setLong(MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, bufferMb << 20);
        long taskBytes = demand.taskBytes() + (bufferMb << 20);
        int tasks = Math.max(NumberedTasks.count(template), template.getInt(MRJobConfig.NUM_REDUCES, 0));
        try {
            if (isYarn(template)) {
                Optional<Job> ended = onYarn(run, template, demand, demand.sharedBytes() + taskBytes, tasks);
                if (ended.isPresent()) {
                    return ended.get();
                }
            }
            return InProcess.run(Job.getInstance(template), demand.sharedBytes(), taskBytes, tasks);
        } catch (ClassNotFoundException missing) {
            throw new Failure(missing);
        }
    }

    /** Why a job failed, where no task could say: YARN's word on a container that it killed or never granted. */
    static String diagnosis(Job ended, Run run) throws IOException, InterruptedException {
        return isYarn(ended.getConfiguration())
                ? "YARN says of " + ended.getJobID() + ": "
                        + ended.getStatus().getFailureInfo().strip().replaceAll("\\s+", " ")
                : "Its log has the cause: see `howdah logs " + run.id() + "`.";
    }

    private static boolean isYarn(Configuration conf) {
        return MRConfig.YARN_FRAMEWORK_NAME.equals(conf.get(MRConfig.FRAMEWORK_NAME));
    }

    /** The job as it ended in containers, or nothing if it is better run here. */
    private static Optional<Job> onYarn(Run run, Configuration template, Demand demand, long bytes, int tasks)
            throws IOException, InterruptedException, ClassNotFoundException {
        // A plan may count on a whole budget for its data. The sort buffer fits in what the budget leaves of the heap.
        boolean fits = demand.sharedBytes() + demand.taskBytes() <= Memory.BUDGET;
        if (fits && (tasks == 1 || demand.seconds() < run.settings().amount(Setting.LAUNCHER_SECONDS))) {
            return Optional.empty();
        }
        // A full queue may be full of launchers, ours among them. Waiting as long as the pass would take here before
        // giving up costs at most twice the better choice, and keeps a huge pass out of its launcher on a busy day.
        double here = demand.seconds() / Math.min(tasks, Runtime.getRuntime().availableProcessors());
        long patience = (long) Math.max(run.settings().amount(Setting.QUEUE_SECONDS), here);
        Job job = Job.getInstance(template);
        if (Containers.run(job, run.settings(), bytes, Duration.ofSeconds(patience))) {
            return Optional.of(job);
        }
        String waited = "The queue '" + run.settings().text(Setting.QUEUE) + "' started no task in " + patience + " s";
        String cure = " Give the launchers a queue of their own with -D launcher-queue=NAME.";
        if (!fits) {
            throw new Failure(waited + ", and the pass is too large for its launcher." + cure);
        }
        run.report().addNote(waited + ", so a pass ran inside its launcher." + cure);
        return Optional.empty();
    }
}
