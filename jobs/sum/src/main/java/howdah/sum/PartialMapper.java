package howdah.sum;

import howdah.io.matrix.MatrixFiles;
import howdah.io.matrix.MatrixReader;
import howdah.io.matrix.Page;
import howdah.io.matrix.Shuffle;
import howdah.io.matrix.StoredMatrix;
import howdah.io.pass.Tasks;
import howdah.io.run.Run;
import howdah.math.matrix.Axis;
import howdah.math.matrix.Grid;
import howdah.math.matrix.Plan;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;

/** Sends the pages that some tasks of the multiply pass left to the reducers of their rows. */
final class PartialMapper extends Mapper<IntWritable, NullWritable, BytesWritable, BytesWritable> {
    @Override
    protected void map(IntWritable number, NullWritable nothing, Context task) throws IOException {
        Run run = Run.of(task);
        Plan plan = Tasks.shared(task, Plan.class, () -> MatrixFiles.plan(run));
        int mappers = task.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 1);
        Shuffle.Sender sender = new Shuffle.Sender(task, plan.buffers().page());
        Grid reducers = new Grid(plan.sums(), Axis.whole(Integer.MAX_VALUE));
        for (int source = number.get(); source < plan.tasks(); source += mappers) {
            StoredMatrix partial = MatrixFiles.partial(run, source);
            try (MatrixReader reader = new MatrixReader(partial)) {
                for (Page page : partial.pages()) {
                    reducers.split(reader.read(page), (reducer, all, block) -> sender.send(reducer, 0, block));
                }
            }
        }
    }
}
