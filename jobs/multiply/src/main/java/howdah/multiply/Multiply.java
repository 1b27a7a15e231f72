package howdah.multiply;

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
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.Tool;

/** Multiplies the cells of load's plan. It leaves the result, or partial results for the sum pass. */
public final class Multiply extends Configured implements Tool {
    public static void main(String[] args) throws IOException {
        Action.launch(new Multiply(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Run run = Run.open(getConf(), args);
        if (run.has(Run.RESULT) || run.has(MatrixFiles.PARTIALS)) {
            return 0;
        }
        Factors factors = Factors.open(run);
        Plan plan = factors.plan();
        Pass pass = new Pass(run, "multiply");
        Counters counters = pass.run(plan.broadcast() ? broadcast(pass.job(), plan) : shuffle(pass.job(), factors));
        Map<String, Long> facts = new LinkedHashMap<>();
        facts.put("multiplications", counters.findCounter(Count.MULTIPLICATIONS).getValue());
        long shuffled = counters.findCounter(TaskCounter.MAP_OUTPUT_BYTES).getValue();
        if (plan.sumPass()) {
            facts.put("multiplyShuffleBytes", shuffled);
        } else {
            facts.put("shuffleBytes", shuffled);
            facts.put("entries", counters.findCounter(Count.ENTRIES).getValue());
        }
        run.report().note(facts);
        pass.commit(plan.sumPass() ? MatrixFiles.PARTIALS : Run.RESULT);
        return 0;
    }

    private static Demand broadcast(Job job, Plan plan) {
        NumberedTasks.set(job, plan.tasks());
        job.setMapperClass(BroadcastMapper.class);
        return new Demand(plan.seconds(), plan.footprint().panelBytes(), plan.taskBytes(), 0);
    }

    private static Demand shuffle(Job job, Factors factors) {
        Plan plan = factors.plan();
        int pages = Math.max(factors.a().pages().size(), factors.b().pages().size());
        long copies = (long) (Costs.ENTRY_BYTES
                * plan.cut().copies(factors.a().entries(), factors.b().entries()));
        int mappers = Math.max(1, Math.min(pages, Shuffle.mappers(factors.run().settings(), copies)));
        NumberedTasks.set(job, mappers);
        job.setMapperClass(ScatterMapper.class);
        job.setReducerClass(CellReducer.class);
        Shuffle.setUp(job, plan.tasks());
        long reducing = plan.footprint().panelBytes() + plan.taskBytes();
        long mapping = 2 * plan.buffers().sortBytes();
        return new Demand(plan.seconds(), 0, Math.max(reducing, mapping), 2 * copies / mappers);
    }
}
