package howdah.step;

import howdah.io.block.BlockReader;
import howdah.io.pass.Demand;
import howdah.io.pass.NumberedTasks;
import howdah.io.pass.Pass;
import howdah.io.points.Piece;
import howdah.io.points.PointSet;
import howdah.io.points.Round;
import howdah.io.run.Action;
import howdah.io.run.Memory;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Fit;
import howdah.math.kmeans.Sums;
import howdah.math.kmeans.Workload;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;

/**
 * One step of the loop, which is one MapReduce job. Where the points fit in one task, that task runs many iterations.
 * Otherwise, and under {@code step-iterations=1}, many mappers share one iteration.
 */
public final class Step extends Configured implements Tool {
    private static final long BYTES_PER_REDUCER = 256L << 20;

    /** What a mapper holds besides centroids and sums: a block of points, and its part of the screen. */
    private static final long BLOCK_BYTES = 8L << 20;

    public static void main(String[] args) throws IOException {
        Action.launch(new Step(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Run run = Run.open(getConf(), args);
        int last = Round.latest(run);
        if (!run.has(Round.directory(last) + "/" + Round.CHECKED)) {
            return 0; // The last step still waits for its check, or the loop is over.
        }
        Progress progress = Progress.read(run);
        Pass pass = new Pass(run, "step");
        Workload workload = progress.points.workload();
        long bytes = workload.pointBytes() + workload.centroidBytes(progress.k());
        if (bytes <= run.memory() && progress.stepIterations > 1) {
            iterateInOneTask(run, pass, progress, bytes);
        } else {
            iterateOnce(run, pass, progress);
        }
        pass.commit(Round.directory(last + 1));
        return 0;
    }

    private static void iterateInOneTask(Run run, Pass pass, Progress progress, long bytes)
            throws IOException, InterruptedException {
        pass.job().setMapperClass(IterateMapper.class);
        NumberedTasks.set(pass.job(), 1);
        double iteration = progress.points.workload().iterationSeconds(progress.k());
        double likely =
                Math.min(Progress.LIKELY_ITERATIONS * iteration, run.settings().amount(Setting.STEP_SECONDS));
        pass.run(new Demand(Math.max(iteration, likely), 0, bytes, 0));
    }

    @SuppressWarnings("try")
    private static void iterateOnce(Run run, Pass pass, Progress progress) throws IOException, InterruptedException {
        Workload workload = progress.points.workload();
        int k = progress.k();
        List<List<Piece>> shares = progress.shares();
        long reducers = run.settings().has(Setting.REDUCERS)
                ? run.settings().count(Setting.REDUCERS)
                : 1 + progress.sumBytes() * shares.size() / BYTES_PER_REDUCER;
        Job job = pass.job();
        PointSet.plan(run, job, shares);
        job.setMapperClass(SumMapper.class);
        job.setMapOutputKeyClass(LongWritable.class);
        job.setMapOutputValueClass(BytesWritable.class);
        job.setPartitionerClass(SumReducer.ByCluster.class);
        job.setReducerClass(SumReducer.class);
        job.setNumReduceTasks((int) Math.min(reducers, k));
        long shared = workload.centroidBytes(k) - progress.sumBytes();
        pass.run(new Demand(
                workload.iterationSeconds(k), shared, progress.sumBytes() + BLOCK_BYTES, progress.sumBytes()));

        try (Memory held = Memory.reserve(workload.centroidBytes(k))) {
            Sums sums = new Sums(progress.space, k);
            for (int reducer = 0; reducer < job.getNumReduceTasks(); reducer++) {
                try (BlockReader in =
                        BlockReader.open(run.fs(), new Path(pass.staged(), SumReducer.file(reducer)), 0)) {
                    SumReducer.read(in, sums, k, workload.dimensions());
                }
            }
            Centroid[] before = progress.centroids();
            Fit fit = sums.fit();
            progress.add(sums.move(before, 1), sums);
            progress.round(before, fit).write(run.fs().create(new Path(pass.staged(), Round.FILE)));
        }
    }
}
