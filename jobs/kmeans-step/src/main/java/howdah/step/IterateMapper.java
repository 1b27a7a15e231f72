package howdah.step;

import howdah.io.pass.Tasks;
import howdah.io.points.Piece;
import howdah.io.points.PointSet;
import howdah.io.points.Round;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.math.Parallel;
import howdah.math.kmeans.Fit;
import howdah.math.kmeans.Frame;
import howdah.math.kmeans.Lloyd;
import howdah.math.kmeans.Move;
import howdah.math.kmeans.Tiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** The only task of its step. It holds all points, and iterates on all its cores. */
final class IterateMapper extends Mapper<IntWritable, NullWritable, NullWritable, NullWritable> {
    /** {@code step-seconds} is turned into counted work as if a task had this many cores, whatever it has. */
    private static final int NOMINAL_CORES = 2;

    @Override
    protected void map(IntWritable number, NullWritable nothing, Context task) throws IOException {
        Run run = Run.of(task);
        int threads = Tasks.threads(task);
        Progress progress = Progress.read(run);
        Frame frame = progress.frame();
        List<Tiles> points = readAll(run, progress.points.pieces(), frame, threads);
        Lloyd lloyd = new Lloyd(frame, points, progress.points.workload(), progress.centroids(), threads);
        double budget = NOMINAL_CORES * run.settings().amount(Setting.STEP_SECONDS);
        Move move = lloyd.iterate();
        while (progress.add(move, lloyd.sums()) && lloyd.seconds() < budget) {
            move = lloyd.iterate();
        }
        Fit fit = progress.finished() ? lloyd.finish() : Fit.none(0);
        progress.round(move.centroids(), fit).write(Tasks.create(task, Round.FILE));
    }

    private static List<Tiles> readAll(Run run, List<Piece> pieces, Frame frame, int threads) {
        List<List<Tiles>> blocks = new ArrayList<>();
        pieces.forEach(piece -> blocks.add(new ArrayList<>()));
        Parallel.forEach(pieces.size(), threads, (worker, piece) -> {
            try {
                PointSet.scan(
                        run,
                        frame.space(),
                        pieces.subList(piece, piece + 1),
                        true,
                        (points, ids, firstRow) -> blocks.get(piece).add(frame.pack(points)));
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        });
        return blocks.stream().flatMap(List::stream).toList();
    }
}
