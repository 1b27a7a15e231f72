package howdah.load;

import howdah.io.block.BlockReader;
import howdah.io.pass.Demand;
import howdah.io.pass.NumberedTasks;
import howdah.io.pass.Pass;
import howdah.io.points.Model;
import howdah.io.points.Piece;
import howdah.io.points.PointSet;
import howdah.io.points.PointSet.Origin;
import howdah.io.points.Result;
import howdah.io.run.Json;
import howdah.io.run.Run;
import howdah.io.settings.JobType;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.io.text.PointText;
import howdah.io.text.Tally;
import howdah.math.Refusal;
import howdah.math.kmeans.Scaling;
import howdah.math.kmeans.Spread;
import howdah.math.kmeans.Workload;
import howdah.math.seeding.KRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Loads the points of a k-means run, or those that assign labels with a saved model. */
final class PointLoad {
    private static final double SECONDS_PER_BYTE = 3e-9;

    /** What a mapper holds besides its sample: the text, a batch and a block. */
    private static final long MAPPER_BYTES = 16L << 20;

    /** What one point of a sample costs besides its values. */
    private static final int PICK_BYTES = 160;

    private final Run run;
    private final Settings settings;
    private final @Nullable Model saved;
    private final PointText text;
    private final boolean cosine;
    private PointStart start;

    private PointLoad(Run run) throws IOException {
        this.run = run;
        settings = run.settings();
        if (run.type() == JobType.ASSIGN) {
            String result = settings.text(Setting.MODEL);
            saved = Model.read(run.conf(), new Path(result));
            text = inspect(run, saved);
            cosine = saved.cosine();
            start = new PointStart(Origin.GIVEN, text.centroids(run.conf(), result, saved.dimensions()));
        } else {
            saved = null;
            text = PointText.inspect(run.conf(), settings, settings.text(Setting.POINTS));
            cosine = settings.text(Setting.DISTANCE).equalsIgnoreCase("cosine");
            start = PointStart.find(run, text, text.columns().names().size());
        }
    }

    static void load(Run run) throws IOException, InterruptedException {
        if (!run.has(PointSet.DIRECTORY)) {
            Pass pass = new Pass(run, "load");
            PointLoad load = new PointLoad(run);
            load.parse(pass);
            load.index(pass.staged());
            pass.commit(PointSet.DIRECTORY);
        }
    }

    /** New points are named by the model's id column if they have it, unless the user names another. */
    private static PointText inspect(Run run, Model model) throws IOException {
        Settings settings = run.settings();
        String path = settings.text(Setting.POINTS);
        PointText text = PointText.inspect(run.conf(), settings, path, model.columns());
        boolean byNumber = model.id().chars().allMatch(Character::isDigit);
        if (settings.has(Setting.ID)
                || model.id().isEmpty()
                || (byNumber && text.columns().fields() != model.columns().fields())) {
            return text;
        }
        try {
            return PointText.inspect(run.conf(), settings.with(Setting.ID, model.id()), path, model.columns());
        } catch (Refusal absent) {
            run.report().addNote("The points have no column " + model.id() + ", so their ids are row numbers.");
            return text;
        }
    }

    private void parse(Pass pass) throws IOException, InterruptedException {
        KRange range = start.range(settings);
        int width = text.columns().names().size();
        PointLimits.check(range);
        PointLimits.check(run, range.high(), Math.max(width, start.width()));
        long pointBytes =
                PICK_BYTES + (width > 0 ? 8L * width : 2 * text.textBytes() / Math.max(1, text.estimatedRows()));
        int quota = Math.max(2, (sampleSize(range.high(), pointBytes) - 1) / text.splitCount() + 1);
        boolean standardized = saved != null ? saved.scaling().units().length > 0 : settings.flag(Setting.STANDARDIZE);

        run.write(PointMapper.TEXT, text);
        Configuration conf = pass.job().getConfiguration();
        conf.setInt(PointMapper.K_KEY, range.high());
        conf.setInt(PointMapper.SAMPLE_KEY, quota);
        conf.setBoolean(PointMapper.SEEDING_KEY, start.origin() == Origin.SEEDING);
        conf.setBoolean(PointMapper.NORMALIZE_KEY, cosine && !standardized);
        pass.job().setMapperClass(PointMapper.class);
        NumberedTasks.set(pass.job(), text.splitCount());
        long sampleBytes = Math.min(2L * quota + range.high(), 2 * text.estimatedRows()) * pointBytes;
        pass.run(new Demand(SECONDS_PER_BYTE * text.textBytes(), 0, MAPPER_BYTES + sampleBytes, 0));
    }

    /** A hundred points for each cluster, or twenty where k is large, and at least 30,000. Pictures need far fewer. */
    private int sampleSize(int k, long pointBytes) {
        long usual = Math.max(30_000, Math.min(100L * k, Math.max(100_000, 20L * k)));
        long wanted = settings.has(Setting.SAMPLE_SIZE) ? settings.count(Setting.SAMPLE_SIZE) : usual;
        long fitting = Math.min(1 << 26, Math.max(Result.MOST_SHOWN_POINTS * 4096L, run.memory() / 6) / pointBytes);
        return (int) Math.min(fitting, start.origin() == Origin.SEEDING ? wanted : Result.MOST_SHOWN_POINTS);
    }

    /** Joins what the mappers found. */
    private void index(Path staged) throws IOException {
        List<Tally> tallies = new ArrayList<>();
        List<Piece> pieces = new ArrayList<>();
        Spread spread = Spread.origin(0);
        long rows = 0;
        long values = 0;
        long zeros = 0;
        for (int number = 0; number < text.splitCount(); number++) {
            try (BlockReader in = BlockReader.open(run.fs(), new Path(staged, PointSplit.file(number)), 0)) {
                PointSplit split = PointSplit.read(in);
                tallies.add(split.tally());
                pieces.addAll(split.pieces(number, rows));
                spread = spread.plus(split.spread());
                rows += split.tally().rows() + split.tally().skippedRows();
                values += split.values();
                zeros += split.zeros();
            }
        }
        Tally tally = text.finish(run.conf(), tallies);
        boolean sparse = text.columns().sparse();
        int width = Math.max(1, Math.max(tally.width(), spread.means().length));
        if (sparse && saved == null && start.origin() == Origin.GIVEN) {
            start = PointStart.find(run, text, width);
        }
        spread = spread.widen(Math.max(width, start.width()));
        int dimensions = spread.means().length;
        for (double[] row : start.rows()) {
            for (int j = 0; j < row.length; j++) {
                spread.reaches()[j] = Math.max(spread.reaches()[j], Math.abs(row[j]));
            }
        }
        PointLimits.check(run, start.range(settings).high(), dimensions);
        PointLimits.check(settings.text(Setting.POINTS), spread, saved == null);

        Scaling own = settings.flag(Setting.STANDARDIZE) ? Scaling.of(spread, sparse) : Scaling.NONE;
        Scaling scaling = saved != null ? saved.scaling() : own;
        Workload workload = new Workload(tally.rows(), values, dimensions, sparse);
        new PointSet(workload, start.origin(), cosine, scaling, spread, text.splitCount(), pieces)
                .write(run.fs(), staged, start.rows());
        Model model = new Model(Model.FORMAT, dimensions, text.columns(), settings.text(Setting.ID), cosine, scaling);
        Json.write(run.fs(), new Path(staged, Model.NAME), model);
        report(tally, spread, zeros);
    }

    private void report(Tally tally, Spread spread, long zeros) throws IOException {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("points", tally.rows());
        facts.put("skippedRows", tally.skippedRows());
        facts.put("skippedExamples", tally.skippedExamples());
        facts.put("dimensions", spread.means().length);
        if (start.origin() != Origin.SEEDING) {
            facts.put("k", start.rows().length);
        }
        if (spread.means().length <= Result.MOST_SHOWN_COLUMNS) {
            facts.put(
                    "columns",
                    text.columns().sparse()
                            ? indices(spread.means().length)
                            : text.columns().names());
            facts.put("columnMeans", spread.means());
            facts.put("columnDeviations", spread.deviations());
        }
        run.report().note(facts);
        for (String note : text.notes()) {
            run.report().addNote(note);
        }
        if (zeros > 0) {
            run.report()
                    .addNote(
                            "Points of only zeros have no direction, and join cluster 0 at distance 1: " + zeros + ".");
        }
    }

    private List<String> indices(int count) {
        return IntStream.range(0, count)
                .mapToObj(j -> "index " + (j + text.columns().firstIndex()))
                .toList();
    }
}
