package howdah.step;

import howdah.io.points.Piece;
import howdah.io.points.PointSet;
import howdah.io.points.Round;
import howdah.io.points.Round.Status;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Fit;
import howdah.math.kmeans.Frame;
import howdah.math.kmeans.Ledger;
import howdah.math.kmeans.Move;
import howdah.math.kmeans.Space;
import howdah.math.kmeans.StopRule;
import howdah.math.kmeans.Sums;
import howdah.math.kmeans.Workload;
import howdah.math.seeding.PlusPlus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A step under way, in either form: from the last round, through its iterations, to the next round. */
final class Progress {
    static final int LIKELY_ITERATIONS = 10;

    final PointSet points;
    final Space space;
    final int stepIterations;

    private final Run run;
    private final int step;
    private final StopRule rule;
    private final List<double[]> history = new ArrayList<>();
    private Centroid[] centroids;
    private int iterations;
    private Status status = Status.GOING;

    private Progress(Run run, PointSet points, Round last) {
        Settings settings = run.settings();
        this.run = run;
        this.points = points;
        space = points.space();
        step = last.step() + 1;
        centroids = last.centroids(space);
        iterations = last.iterations();
        stepIterations =
                settings.has(Setting.STEP_ITERATIONS) ? settings.count(Setting.STEP_ITERATIONS) : Integer.MAX_VALUE;
        rule = settings.has(Setting.MAX_SHIFT)
                ? StopRule.maxShift(settings.amount(Setting.MAX_SHIFT), space)
                : StopRule.tolerance(settings.amount(Setting.TOL), space, points.spread());
    }

    static Progress read(Run run) throws IOException {
        return new Progress(run, PointSet.read(run), Round.read(run, Round.latest(run)));
    }

    Centroid[] centroids() {
        return centroids;
    }

    int k() {
        return centroids.length;
    }

    Frame frame() {
        Workload workload = points.workload();
        int likely = Math.min(LIKELY_ITERATIONS, run.settings().count(Setting.MAX_ITER));
        return new Frame(space, workload.sparse(), centroids, likely * workload.multiplyAdds(k()));
    }

    /** What one mapper emits. */
    long sumBytes() {
        return (long) k() * Ledger.length(space.dimensions()) * Double.BYTES;
    }

    /** The mappers' inputs. Each reads a few times more than it emits. */
    List<List<Piece>> shares() {
        return points.shares(run, 4 * sumBytes());
    }

    boolean finished() {
        return status != Status.GOING;
    }

    /** Records an iteration. Returns true if this step may go on from the move's centroids. */
    boolean add(Move move, Sums sums) throws IOException {
        iterations++;
        centroids = move.centroids();
        history.add(new double[] {space.shownError(move.error()), space.length(move.largestShift())});
        int[] empty = IntStream.range(0, k()).filter(sums::isEmpty).toArray();
        boolean refills = empty.length > 0 && points.origin() == PointSet.Origin.SEEDING;
        if (refills) {
            centroids = PlusPlus.refill(points.sample(run, k()), centroids, empty, iterations);
        }
        if (!refills && rule.holds(move)) {
            status = Status.CONVERGED;
        } else if (iterations >= run.settings().count(Setting.MAX_ITER)) {
            status = Status.OUT_OF_ITERATIONS;
        }
        return !refills && !finished() && history.size() < stepIterations;
    }

    /** The fit is kept only if it is that of the centroids as they are now. */
    Round round(Centroid[] measured, Fit fit) {
        Fit kept = Arrays.deepEquals(Round.coordinates(measured), Round.coordinates(centroids)) ? fit : Fit.none(0);
        return new Round(
                step, iterations, status, history.toArray(double[][]::new), kept, Round.coordinates(centroids));
    }
}
