package howdah.load;

import howdah.io.matrix.MatrixFiles;
import howdah.io.matrix.MatrixFiles.Operand;
import howdah.io.matrix.MatrixReader;
import howdah.io.matrix.Region;
import howdah.io.pass.Demand;
import howdah.io.pass.NumberedTasks;
import howdah.io.pass.Pass;
import howdah.io.pass.Tasks;
import howdah.io.run.Json;
import howdah.io.run.Run;
import howdah.math.matrix.Block;
import howdah.math.matrix.Census;
import howdah.math.matrix.Census.Findings;
import howdah.math.matrix.Costs;
import howdah.math.matrix.Panel;
import howdah.math.matrix.Workload;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** A pass that counts the products exactly and computes a few cells of C, at the cost of reading the blocks. */
final class MatrixSurvey {
    private static final String ORDERS = "survey.json";
    private static final String FINDINGS = "findings";

    /** Of a panel while it grows, if each entry has a row to itself. */
    private static final int BYTES_PER_ENTRY = 64;

    /** @param stripes the bounds of each task's keys of B */
    @SuppressWarnings("ArrayRecordComponent")
    record Orders(long[] probes, List<Long> stripes) {}

    private MatrixSurvey() {}

    static Findings take(Run run, Workload work, long[] probes) throws IOException, InterruptedException {
        long entries = Math.min(1 << 24, run.memory() / 4 / BYTES_PER_ENTRY);
        List<Long> stripes = Operand.B.open(run).stripes(Region.ALL.from(), Region.ALL.to(), entries);
        int tasks = stripes.size() - 1;
        run.write(ORDERS, new Orders(probes, stripes));
        Pass pass = new Pass(run, "count");
        NumberedTasks.set(pass.job(), tasks);
        pass.job().setMapperClass(CensusMapper.class);
        double seconds =
                Costs.SCAN * ((double) tasks * work.a().entries() + work.b().entries());
        long held = Math.min(entries, work.b().entries())
                + 4 * (work.a().overlap() + work.b().overlap());
        pass.run(new Demand(seconds, 0, BYTES_PER_ENTRY * held, 0));
        Findings sum = Findings.none(probes.length);
        for (int task = 0; task < tasks; task++) {
            Path file = new Path(pass.staged(), MatrixFiles.numbered(FINDINGS, task));
            sum = sum.plus(Json.read(run.fs(), file, Findings.class));
        }
        return sum;
    }

    /** Streams A past one stripe of B. */
    static final class CensusMapper extends Mapper<IntWritable, NullWritable, NullWritable, NullWritable> {
        @Override
        protected void map(IntWritable number, NullWritable nothing, Context task) throws IOException {
            Run run = Run.of(task);
            Orders orders = run.read(ORDERS, Orders.class);
            Region region = Region.ALL.keys(orders.stripes.get(number.get()), orders.stripes.get(number.get() + 1));
            Block stripe = new Block();
            try (MatrixReader b = new MatrixReader(Operand.B.open(run))) {
                b.stream(region, stripe::append);
            }
            Census census = new Census(new Panel(stripe), orders.probes);
            try (MatrixReader a = new MatrixReader(Operand.A.open(run))) {
                a.stream(Region.ALL, census);
            }
            try (OutputStream out = Tasks.create(task, MatrixFiles.numbered(FINDINGS, number.get()))) {
                out.write(Json.bytes(census.findings()));
            }
        }
    }
}
