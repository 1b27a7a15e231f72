package howdah.multiply;

import howdah.io.block.BlockWriter;
import howdah.io.matrix.MatrixFiles;
import howdah.io.matrix.Page;
import howdah.io.matrix.ProductWriter;
import howdah.io.matrix.RunWriter;
import howdah.io.pass.Tasks;
import howdah.io.settings.Settings;
import howdah.math.matrix.BlockSink;
import howdah.math.matrix.Cutoff;
import howdah.math.matrix.Plan;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Where a task's products go: to its part of the result, or to sorted runs for the sum pass. */
final class CellOutput {
    /** Multiplies cells into a sink, and returns the number of scalar products. */
    @FunctionalInterface
    interface Cells {
        long multiply(BlockSink sink) throws IOException, InterruptedException;
    }

    private CellOutput() {}

    static void write(TaskInputOutputContext<?, ?, ?, ?> task, Factors factors, Cells cells)
            throws IOException, InterruptedException {
        int number = task.getTaskAttemptID().getTaskID().getId();
        Settings settings = factors.run().settings();
        Plan plan = factors.plan();
        long products;
        if (plan.sumPass()) {
            try (RunWriter runs = new RunWriter(task, MatrixFiles.PARTIAL_ENTRIES, number, plan.buffers(), List.of());
                    BlockWriter list = new BlockWriter(
                            Tasks.create(task, MatrixFiles.numbered(MatrixFiles.PARTIAL_PAGES, number)))) {
                // With the inner index whole the sums are finished, and a row's top is among the tops of its cells.
                products = cells.multiply(
                        plan.cut().r() == 1 ? ProductWriter.selecting(settings, runs) : new Cutoff(0, runs));
                Page.writeList(list, runs.end());
            }
        } else {
            try (ProductWriter part = new ProductWriter(task, settings, number)) {
                products = cells.multiply(ProductWriter.selecting(settings, part));
            }
        }
        task.getCounter(ProductWriter.Count.MULTIPLICATIONS).increment(products);
    }
}
