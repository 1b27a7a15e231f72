package howdah.load;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import howdah.io.matrix.MatrixFiles;
import howdah.io.matrix.MatrixFiles.Operand;
import howdah.io.pass.Demand;
import howdah.io.pass.NumberedTasks;
import howdah.io.pass.Pass;
import howdah.io.run.Json;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.io.text.MatrixText;
import howdah.math.matrix.Costs;
import howdah.math.matrix.Density;
import howdah.math.matrix.Method;
import howdah.math.matrix.Plan;
import howdah.math.matrix.Planner;
import howdah.math.matrix.Sketch;
import howdah.math.matrix.Wishes;
import howdah.math.matrix.Workload;
import java.io.IOException;
import java.util.List;

/** Parses both matrices into sorted blocks, and plans their product. */
final class MatrixLoad {
    private MatrixLoad() {}

    static void load(Run run) throws IOException, InterruptedException {
        if (run.has(MatrixFiles.PLAN)) {
            return;
        }
        MatrixTexts texts = run.has(MatrixFiles.BLOCKS) ? run.read(MatrixTexts.NAME, MatrixTexts.class) : parse(run);
        MatrixInput a = MatrixInput.join(run, texts, Operand.A);
        MatrixInput b = MatrixInput.join(run, texts, Operand.B);
        int inner = MatrixInput.innerLength(a, b);
        Workload work = new Workload(
                a.shaped(a.sketch().rows(), inner), b.shaped(inner, b.sketch().columns()));
        Plan plan = Planner.plan(work, wishes(run));
        ObjectNode facts = describe(work, plan, MatrixForecast.make(run, work));
        describeReading(facts, texts.texts().size() == 1 ? List.of(a) : List.of(a, b));
        run.report().note(facts);
        for (String note :
                texts.texts().stream().flatMap(text -> text.notes().stream()).toList()) {
            run.report().addNote(note);
        }
        if (run.settings().flag(Setting.EXPLAIN)) {
            run.mark("explained");
        }
        if (plan.sumPass()) {
            run.mark("needs-sum");
        }
        run.write(MatrixFiles.PLAN, plan);
    }

    private static MatrixTexts parse(Run run) throws IOException, InterruptedException {
        MatrixTexts texts = MatrixTexts.inspect(run);
        run.write(MatrixTexts.NAME, texts);
        Pass pass = new Pass(run, "load");
        NumberedTasks.set(pass.job(), texts.tasks());
        pass.job().setMapperClass(MatrixMapper.class);
        long entries =
                texts.texts().stream().mapToLong(MatrixText::estimatedEntries).sum();
        long sorting = MatrixMapper.buffers(run, texts.of(Operand.A)).sortBytes();
        pass.run(new Demand(Costs.PARSE * entries, 0, 2 * sorting, 0));
        pass.commit(MatrixFiles.BLOCKS);
        return texts;
    }

    private static Wishes wishes(Run run) {
        Settings settings = run.settings();
        return new Wishes(
                settings.choice(Setting.METHOD, Method.class),
                countOrZero(settings, Setting.BLOCK_SIZE),
                run.memory(),
                settings.has(Setting.SPLIT_SIZE) ? settings.bytes(Setting.SPLIT_SIZE) : 0,
                countOrZero(settings, Setting.REDUCERS),
                countOrZero(settings, Setting.TOP),
                settings.bytes(Setting.SHUFFLE_LIMIT));
    }

    private static int countOrZero(Settings settings, Setting setting) {
        return settings.has(setting) ? settings.count(setting) : 0;
    }

    private static ObjectNode describe(Workload work, Plan plan, MatrixForecast forecast) {
        ObjectNode facts = Json.MAPPER.createObjectNode();
        facts.putArray("shape").add(work.a().rows()).add(work.b().columns());
        facts.put("method", plan.method().toString());
        if (forecast.counted()) {
            facts.put("multiplications", forecast.products());
        }
        ObjectNode inputs = facts.putObject("inputs");
        describe(inputs.putObject("a"), work.a());
        describe(inputs.putObject("b"), work.b());
        ObjectNode planned = facts.putObject("plan").put("method", plan.method().toString());
        planned.putArray("cut")
                .add(plan.cut().p())
                .add(plan.cut().q())
                .add(plan.cut().r());
        planned.put("broadcast", plan.broadcast())
                .put("dense", plan.dense())
                .put("sumPass", plan.sumPass())
                .put("tasks", plan.tasks())
                .put("estimatedMultiplications", forecast.products())
                .put("estimatedShuffleBytes", plan.shuffleBytes())
                .put("estimatedEntries", forecast.entries())
                .put("estimatedOutputBytes", forecast.bytes());
        facts.putObject("density")
                .putPOJO("a", Density.of(work.a()))
                .putPOJO("b", Density.of(work.b()))
                .putPOJO("c", Density.ofProduct(work.a(), work.b(), (double) forecast.entries()));
        return facts;
    }

    private static void describe(ObjectNode input, Sketch sketch) {
        input.putArray("shape").add(sketch.rows()).add(sketch.columns());
        input.put("entries", sketch.entries());
    }

    private static void describeReading(ObjectNode facts, List<MatrixInput> distinct) {
        facts.put(
                "skippedRows",
                distinct.stream()
                        .mapToLong(input -> input.tally().skippedRows())
                        .sum());
        ArrayNode examples = facts.putArray("skippedExamples");
        distinct.forEach(input -> input.tally().skippedExamples().forEach(examples::add));
    }
}
