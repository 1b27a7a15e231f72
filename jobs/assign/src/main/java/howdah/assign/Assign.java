package howdah.assign;

import howdah.io.block.BlockReader;
import howdah.io.pass.Demand;
import howdah.io.pass.Pass;
import howdah.io.points.PointSet;
import howdah.io.points.Result;
import howdah.io.points.Stored;
import howdah.io.run.Action;
import howdah.io.run.Run;
import howdah.io.settings.JobType;
import howdah.math.kmeans.Fit;
import howdah.math.kmeans.Workload;
import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Tool;

/**
 * Gives every point its nearest centroid, and leaves the result. It ends a k-means run that wants labels or has not
 * measured its last centroids, and it is the whole of an assign run.
 */
public final class Assign extends Configured implements Tool {
    /** What a mapper holds: a block of points, its labels as text, and its part of the screen. */
    private static final long MAPPER_BYTES = 12L << 20;

    private static final double SECONDS_PER_LABEL = 5e-8;

    public static void main(String[] args) throws IOException {
        Action.launch(new Assign(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Run run = Run.open(getConf(), args);
        if (run.has(Run.RESULT)) {
            return 0;
        }
        Assignment work = Assignment.read(run);
        Workload workload = work.points().workload();
        int k = work.centroids().length;
        Pass pass = new Pass(run, "assign");
        pass.job().setMapperClass(AssignMapper.class);
        PointSet.plan(run, pass.job(), work.shares());
        double seconds = workload.iterationSeconds(k) + SECONDS_PER_LABEL * workload.points();
        pass.run(new Demand(seconds, workload.centroidBytes(k) / 2, MAPPER_BYTES, 0));

        Fit fit = Fit.none(k);
        for (int task = 0; task < work.shares().size(); task++) {
            Path file = new Path(pass.staged(), AssignMapper.fitFile(task));
            try (BlockReader in = BlockReader.open(run.fs(), file, 0)) {
                fit.add(Stored.readFit(in));
            }
            run.fs().delete(file, false);
        }
        if (run.type() == JobType.KMEANS) {
            Result.write(run, work.points(), work.centroids(), fit, pass.staged());
        } else {
            Result.note(run, work.space(), fit);
        }
        pass.commit(Run.RESULT);
        return 0;
    }
}
