package howdah.multiply;

import howdah.io.matrix.MatrixReader;
import howdah.io.matrix.Region;
import howdah.io.pass.Tasks;
import howdah.math.matrix.Cut;
import howdah.math.matrix.Multiplier;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Multiplies one cell with no shuffle: it streams its rows of A past its panel of B. */
final class BroadcastMapper extends Mapper<IntWritable, NullWritable, NullWritable, NullWritable> {
    @Override
    protected void map(IntWritable number, NullWritable nothing, Context task)
            throws IOException, InterruptedException {
        Factors factors = Factors.of(task);
        Cut cut = factors.plan().cut();
        Cut.Cell cell = cut.cell(number.get());
        Region rows = Region.ALL.rows(cut.rows(), cell.row()).columns(cut.inner(), cell.inner());
        Region panel = Region.ALL.rows(cut.inner(), cell.inner()).columns(cut.columns(), cell.column());
        SharedPanel shared = Tasks.shared(task, SharedPanel.class, () -> new SharedPanel(factors));
        CellOutput.write(task, factors, sink -> {
            Multiplier.Factory kernel = shared.acquire(panel);
            try (MatrixReader a = new MatrixReader(factors.a())) {
                Multiplier multiplier = kernel.into(sink);
                a.stream(rows, multiplier);
                return multiplier.products();
            } finally {
                shared.release();
            }
        });
    }
}
