package howdah.io.pass;

import howdah.io.run.Failure;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;

/**
 * One MapReduce job of a run. A driver sets up {@link #job}, calls {@link #run}, reads or adds files in {@link #staged},
 * notes its facts in the report, and then calls {@link #commit}. A driver whose output is already there has nothing to
 * do, which is how a run resumes.
 */
public final class Pass {
    /** Names the local folder for the sort and shuffle files of jobs in this JVM. */
    public static final String SCRATCH_KEY = "howdah.scratch";

    private final Run run;
    private final String name;
    private final Job job;

    /** A job with no reducers yet, whose tasks write their files through {@link Tasks#create}. */
    public Pass(Run run, String name) throws IOException {
        this.run = run;
        this.name = name;
        job = Job.getInstance(run.conf(), "howdah " + name + " " + run.id());
        job.setNumReduceTasks(0);
        job.setOutputFormatClass(SideFiles.class);
        run.addTo(job.getConfiguration());
    }

    public Job job() {
        return job;
    }

    /** Runs the job, again after a failure but not after a refusal, and adds it to the report. */
    public Counters run(Demand demand) throws IOException, InterruptedException {
        Configuration conf = job.getConfiguration();
        try {
            Guard.install(job);
        } catch (ClassNotFoundException missing) {
            throw new Failure(missing);
        }
        for (int attempt = 1; ; attempt++) {
            long start = System.nanoTime();
            // The tasks of an attempt that was killed may still be writing, so no directory is used twice.
            run.fs().delete(run.path("attempts"), true);
            SideFiles.set(conf, run.path("attempts/" + UUID.randomUUID()));
            run.fs().mkdirs(staged());
            Job ended = Placement.run(run, conf, demand);
            Problems problems = new Problems(conf);
            Optional<String> refusal = problems.refusal();
            if (refusal.isPresent()) {
                throw new Refusal(refusal.get());
            }
            if (ended.isSuccessful()) {
                return report(ended, (System.nanoTime() - start) / 1e9);
            }
            String reason = problems.failure().orElse(Placement.diagnosis(ended, run));
            if (attempt >= run.settings().count(Setting.ATTEMPTS)) {
                run.fs().delete(run.path("attempts"), true);
                throw new Failure("The " + name + " pass failed. " + reason);
            }
        }
    }

    /** The directory that holds the tasks' files between {@link #run} and {@link #commit}. */
    public Path staged() {
        return SideFiles.output(job.getConfiguration());
    }

    /** Makes the staged files appear, all at once, as this directory of the run. */
    public void commit(String directory) throws IOException {
        Path target = run.path(directory);
        run.fs().mkdirs(target.getParent());
        FileUtil.rename(run.fs(), staged(), target, Options.Rename.NONE);
    }

    private Counters report(Job ended, double seconds) throws IOException {
        Counters counters = ended.getCounters();
        Map<String, Long> values = new TreeMap<>();
        for (CounterGroup group : counters) {
            for (Counter counter : group) {
                // A local task's file system counters hold the totals of the whole JVM.
                if (counter.getValue() != 0 && !group.getName().endsWith("FileSystemCounter")) {
                    values.put(counter.getName(), counter.getValue());
                }
            }
        }
        Configuration conf = ended.getConfiguration();
        int tasks = NumberedTasks.count(conf) + ended.getNumReduceTasks();
        run.report().addPass(name, conf.get("mapreduce.framework.name"), seconds, tasks, values);
        return counters;
    }
}
