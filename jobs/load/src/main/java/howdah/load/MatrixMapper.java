package howdah.load;

import howdah.io.matrix.MatrixFiles.Operand;
import howdah.io.matrix.Page;
import howdah.io.matrix.RunWriter;
import howdah.io.pass.Tasks;
import howdah.io.run.Run;
import howdah.io.settings.Settings;
import howdah.io.text.MatrixText;
import howdah.io.text.Tally;
import howdah.math.matrix.Buffers;
import howdah.math.matrix.Sampler;
import howdah.math.matrix.Sketch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Parses one split, and stores it as sorted runs for each operand that it belongs to. */
final class MatrixMapper extends Mapper<IntWritable, NullWritable, NullWritable, NullWritable> {
    private record Shared(Run run, MatrixTexts texts) {}

    /** The runs that hold one operand, or both if they are the same matrix. */
    private record Store(RunWriter runs, boolean transposed, Map<Operand, Sampler> samplers) {}

    private final List<Store> stores = new ArrayList<>();
    private int lastRow = -1;
    private int lastColumn = -1;

    static Buffers buffers(Run run, MatrixText text) {
        return Buffers.listed(run.memory(), (double) text.estimatedEntries(), text.splitCount());
    }

    @Override
    protected void map(IntWritable number, NullWritable nothing, Context task) throws IOException {
        Shared shared = Tasks.shared(task, Shared.class, () -> {
            Run run = Run.of(task);
            return new Shared(run, run.read(MatrixTexts.NAME, MatrixTexts.class));
        });
        List<Operand> operands = shared.texts.operands(number.get());
        MatrixText text = shared.texts.of(operands.get(0));
        try {
            for (Operand operand : operands) {
                if (operand.holder(shared.run.settings()) == operand) {
                    stores.add(open(task, shared.run, text, operand, number.get()));
                }
            }
            int split = number.get() - shared.texts.firstTask(operands.get(0));
            Tally tally = text.read(task.getConfiguration(), split, this::add);
            for (Store store : stores) {
                finish(task, store, tally, number.get());
            }
        } finally {
            stores.forEach(store -> IOUtils.closeStream(store.runs));
        }
    }

    private static Store open(
            TaskInputOutputContext<?, ?, ?, ?> task, Run run, MatrixText text, Operand holder, int number)
            throws IOException {
        Settings settings = run.settings();
        long entries = Math.max(1, text.estimatedEntries());
        // The samples of A and B must be independent even of one matrix, or its entries would meet themselves.
        Map<Operand, Sampler> samplers = new EnumMap<>(Operand.class);
        for (Operand operand : Operand.values()) {
            if (operand.holder(settings) == holder) {
                long seed = 2L * number + (operand == Operand.A ? 0 : 1);
                samplers.put(operand, new Sampler(Sketch.sampleSize(entries, run.memory()) / entries, seed));
            }
        }
        RunWriter runs = new RunWriter(task, holder.key(), number, buffers(run, text), List.copyOf(samplers.values()));
        return new Store(runs, holder.isTransposed(settings), samplers);
    }

    private void add(int[] rows, int[] columns, double[] values, int count) throws IOException {
        lastRow = largest(rows, count, lastRow);
        lastColumn = largest(columns, count, lastColumn);
        for (Store store : stores) {
            store.runs.add(store.transposed ? columns : rows, store.transposed ? rows : columns, values, count);
        }
    }

    private void finish(Context task, Store store, Tally tally, int number) throws IOException {
        List<Page> pages = store.runs.end();
        store.runs.close();
        int rows = 1 + (store.transposed ? lastColumn : lastRow);
        int columns = 1 + (store.transposed ? lastRow : lastColumn);
        for (Map.Entry<Operand, Sampler> sampled : store.samplers.entrySet()) {
            new MatrixSplit(tally, rows, columns, sampled.getValue().keys(), pages)
                    .write(Tasks.create(task, MatrixSplit.name(sampled.getKey(), number)));
        }
    }

    private static int largest(int[] indices, int count, int least) {
        int largest = least;
        for (int at = 0; at < count; at++) {
            largest = Math.max(largest, indices[at]);
        }
        return largest;
    }
}
