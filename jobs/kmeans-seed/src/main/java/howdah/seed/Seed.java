package howdah.seed;

import howdah.io.points.PointSet;
import howdah.io.points.Result;
import howdah.io.points.Round;
import howdah.io.run.Action;
import howdah.io.run.Memory;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.math.Refusal;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Fit;
import howdah.math.seeding.KRange;
import howdah.math.seeding.Sample;
import howdah.math.seeding.Seeding;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Tool;

/** Leaves the first centroids as step 0. It reads only the sample that load drew, so it needs no pass of its own. */
public final class Seed extends Configured implements Tool {
    private static final String DRAFT = "seeding";

    public static void main(String[] args) throws IOException {
        Action.launch(new Seed(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Run run = Run.open(getConf(), args);
        if (run.has(Round.DIRECTORY)) {
            return 0;
        }
        PointSet points = PointSet.read(run);
        Centroid[] centroids = points.origin() == PointSet.Origin.SEEDING ? search(run, points) : given(run, points);
        Path first = run.path(DRAFT + "/0");
        new Round(0, 0, Round.Status.GOING, new double[0][], Fit.none(0), Round.coordinates(centroids))
                .write(run.fs().create(new Path(first, Round.FILE)));
        run.fs().create(new Path(first, Round.CHECKED)).close();
        FileUtil.rename(run.fs(), first.getParent(), run.path(Round.DIRECTORY), Options.Rename.NONE);
        return 0;
    }

    private static Centroid[] given(Run run, PointSet points) throws IOException {
        Result.keepPicture(run, points.sample(run, 0));
        run.report()
                .note(Map.of("seeding", facts(points.origin() == PointSet.Origin.GIVEN ? "init" : "warm start", 0, 0)));
        return points.given(run);
    }

    @SuppressWarnings("try")
    private static Centroid[] search(Run run, PointSet points) throws IOException, InterruptedException {
        KRange asked = KRange.parse(run.settings().text(Setting.K));
        long sampleBytes = Math.min(run.memory() / 2, 4 * points.workload().pointBytes());
        try (Memory held = Memory.reserve(sampleBytes + points.workload().centroidBytes(asked.high()))) {
            long start = System.nanoTime();
            Sample sample = points.sample(run, asked.high());
            Seeding seeding = Seeding.of(
                    sample,
                    points.workload(),
                    possible(run, asked, sample),
                    run.settings().whole(Setting.SEED),
                    Runtime.getRuntime().availableProcessors());
            Result.keepPicture(run, sample);
            Map<String, Object> facts = new LinkedHashMap<>();
            facts.put("k", seeding.centroids().length);
            facts.put("seeding", facts("breathing k-means", sample.workload().points(), System.nanoTime() - start));
            if (!seeding.candidates().isEmpty()) {
                facts.put("choice", seeding.candidates());
            }
            run.report().note(facts);
            return seeding.centroids();
        }
    }

    /** The part of the range for which there are enough distinct points. */
    private static KRange possible(Run run, KRange asked, Sample sample) throws IOException {
        int distinct = sample.distinct();
        String count = run.settings().text(Setting.POINTS) + " has only " + distinct + " distinct "
                + (sample.space().cosine() ? "direction" : "point") + (distinct == 1 ? "" : "s");
        if (distinct < asked.low()) {
            throw new Refusal(count + ", fewer than k = " + asked.low() + ". Choose a smaller k, or more columns.");
        }
        if (distinct < asked.high()) {
            run.report().addNote(count + ", so no larger k was tried.");
        }
        return new KRange(asked.low(), distinct);
    }

    private static Map<String, Object> facts(String method, long sampleSize, long nanos) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("method", method);
        facts.put("sampleSize", sampleSize);
        facts.put("seconds", Math.round(nanos / 1e6) / 1000.0);
        return facts;
    }
}
