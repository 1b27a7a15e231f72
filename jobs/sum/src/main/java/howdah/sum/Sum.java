package howdah.sum;

import howdah.io.matrix.MatrixFiles;
import howdah.io.matrix.ProductWriter.Count;
import howdah.io.matrix.Shuffle;
import howdah.io.pass.Demand;
import howdah.io.pass.NumberedTasks;
import howdah.io.pass.Pass;
import howdah.io.run.Action;
import howdah.io.run.Run;
import howdah.math.matrix.Costs;
import howdah.math.matrix.Plan;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.Tool;

/** Adds up the partial results of the multiply pass, and writes the product. */
public final class Sum extends Configured implements Tool {
    public static void main(String[] args) throws IOException {
        Action.launch(new Sum(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Run run = Run.open(getConf(), args);
        if (run.has(Run.RESULT)) {
            return 0;
        }
        Plan plan = MatrixFiles.plan(run);
        long bytes = run.fs().getContentSummary(run.path(MatrixFiles.PARTIALS)).getLength();
        double entries = (double) bytes / Costs.ENTRY_BYTES;
        int mappers = Math.min(plan.tasks(), Shuffle.mappers(run.settings(), bytes));
        Pass pass = new Pass(run, "sum");
        NumberedTasks.set(pass.job(), mappers);
        pass.job().setMapperClass(PartialMapper.class);
        pass.job().setReducerClass(SumReducer.class);
        Shuffle.setUp(pass.job(), plan.sums().slices());
        long merging = plan.buffers().mergeBytes(entries, plan.tasks());
        Counters counters = pass.run(new Demand((Costs.SHUFFLE + Costs.PRINT) * entries, 0, merging, bytes / mappers));
        Map<String, Long> facts = new LinkedHashMap<>();
        facts.put(
                "shuffleBytes",
                run.report().read().path("multiplyShuffleBytes").asLong()
                        + counters.findCounter(TaskCounter.MAP_OUTPUT_BYTES).getValue());
        facts.put("entries", counters.findCounter(Count.ENTRIES).getValue());
        run.report().note(facts);
        pass.commit(Run.RESULT);
        return 0;
    }
}
