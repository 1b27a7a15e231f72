package howdah.sum;

import howdah.io.matrix.MatrixFiles;
import howdah.io.matrix.ProductWriter;
import howdah.io.matrix.Shuffle;
import howdah.io.pass.Tasks;
import howdah.io.run.Run;
import howdah.math.matrix.Plan;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Merges the partial results for one slice of the rows. Merging adds them up, and never holds a whole row. */
final class SumReducer extends Reducer<BytesWritable, BytesWritable, NullWritable, NullWritable> {
    @Override
    public void run(Context task) throws IOException, InterruptedException {
        Run run = Run.of(task);
        Plan plan = Tasks.shared(task, Plan.class, () -> MatrixFiles.plan(run));
        int slice = task.getTaskAttemptID().getTaskID().getId();
        try (ProductWriter part = new ProductWriter(task, run.settings(), slice)) {
            new Shuffle.Receiver(task, plan.buffers().merge())
                    .stream(slice, 0, ProductWriter.selecting(run.settings(), part));
        }
    }
}
