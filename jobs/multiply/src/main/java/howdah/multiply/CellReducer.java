package howdah.multiply;

import howdah.io.matrix.Shuffle;
import howdah.math.matrix.Block;
import howdah.math.matrix.Multiplier;
import howdah.math.matrix.Panel;
import howdah.math.matrix.Plan;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Multiplies cell after cell as the shuffle delivers them: it collects the panel of B, and streams A past it. */
final class CellReducer extends Reducer<BytesWritable, BytesWritable, NullWritable, NullWritable> {
    @Override
    public void run(Context task) throws IOException, InterruptedException {
        Factors factors = Factors.of(task);
        Plan plan = factors.plan();
        Shuffle.Receiver shuffle = new Shuffle.Receiver(task, plan.buffers().merge());
        Block panel = plan.footprint().newPanel();
        CellOutput.write(task, factors, sink -> {
            long products = 0;
            while (shuffle.hasMore()) {
                long cell = shuffle.cell();
                panel.clear();
                shuffle.stream(cell, ScatterMapper.B, panel::append);
                Multiplier multiplier =
                        Multiplier.by(new Panel(panel), plan.dense()).into(sink);
                shuffle.stream(cell, ScatterMapper.A, multiplier);
                products += multiplier.products();
            }
            return products;
        });
    }
}
