package howdah.step;

import howdah.io.pass.Tasks;
import howdah.io.points.PointSet;
import howdah.io.run.Run;
import howdah.math.kmeans.Ledger;
import howdah.math.kmeans.Nearest;
import howdah.math.kmeans.Screen;
import howdah.math.kmeans.Sums;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Streams its share of the points, and emits each cluster's weight and sum. Means could not be added up. */
final class SumMapper extends Mapper<IntWritable, NullWritable, LongWritable, BytesWritable> {
    @Override
    protected void map(IntWritable number, NullWritable nothing, Context task)
            throws IOException, InterruptedException {
        Run run = Run.of(task);
        Progress progress = Tasks.shared(task, Progress.class, () -> Progress.read(run));
        Nearest nearest =
                new Nearest(Tasks.shared(task, Screen.class, () -> new Screen(progress.frame(), progress.centroids())));
        Sums sums = new Sums(progress.space, progress.k());
        PointSet.scan(
                run,
                progress.space,
                progress.shares().get(number.get()),
                false,
                (points, ids, firstRow) -> sums.add(points, nearest.label(points), progress.centroids()));

        int length = Ledger.length(progress.space.dimensions());
        ByteBuffer bytes = ByteBuffer.allocate(length * Double.BYTES);
        for (int cluster = 0; cluster < progress.k(); cluster++) {
            if (sums.size(cluster) > 0) {
                bytes.asDoubleBuffer().put(sums.record(cluster), 0, length);
                task.write(SumReducer.key(cluster, number.get()), new BytesWritable(bytes.array()));
            }
        }
    }
}
