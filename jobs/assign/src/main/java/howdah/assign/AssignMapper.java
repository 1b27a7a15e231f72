package howdah.assign;

import howdah.io.block.BlockWriter;
import howdah.io.pass.Tasks;
import howdah.io.points.Ids;
import howdah.io.points.PointSet;
import howdah.io.points.Stored;
import howdah.io.run.Run;
import howdah.io.settings.JobType;
import howdah.io.settings.Setting;
import howdah.io.text.Digits;
import howdah.math.kmeans.Fit;
import howdah.math.kmeans.Nearest;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Screen;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Measures one share of the points, and writes {@code id,cluster,distance} for each if labels are wanted. */
final class AssignMapper extends Mapper<IntWritable, NullWritable, NullWritable, NullWritable> {
    private byte[] text = {};

    static String fitFile(int task) {
        return "fit-" + task;
    }

    @Override
    protected void map(IntWritable number, NullWritable nothing, Context task) throws IOException {
        Run run = Run.of(task);
        Assignment work = Tasks.shared(task, Assignment.class, () -> Assignment.read(run));
        Nearest nearest = new Nearest(Tasks.shared(
                task,
                Screen.class,
                () -> Screen.once(work.space(), work.points().workload(), work.centroids())));
        Fit fit = Fit.none(work.centroids().length);
        boolean alone = run.type() == JobType.ASSIGN;
        boolean labelled = alone || run.settings().flag(Setting.LABELS);
        String part = String.format(Locale.ROOT, "%spart-%05d.csv", alone ? "" : "labels/", number.get());
        try (OutputStream out = labelled ? Tasks.create(task, part) : OutputStream.nullOutputStream()) {
            PointSet.scan(run, work.space(), work.shares().get(number.get()), false, (points, ids, firstRow) -> {
                int[] labels = nearest.label(points);
                double[] distances = measure(work, points, labels, fit);
                if (labelled) {
                    int length = print(ids, firstRow, labels, distances);
                    out.write(text, 0, length);
                }
            });
        }
        try (BlockWriter out = new BlockWriter(Tasks.create(task, fitFile(number.get())))) {
            Stored.write(out, fit);
        }
    }

    private static double[] measure(Assignment work, Points points, int[] labels, Fit fit) {
        double[] distances = new double[labels.length];
        for (int row = 0; row < labels.length; row++) {
            distances[row] =
                    work.space().shownDistance(fit.add(work.space(), points, row, work.centroids(), labels[row]));
        }
        return distances;
    }

    private int print(Ids ids, long firstRow, int[] labels, double[] distances) {
        int room = ids.room(labels.length) + labels.length * 2 * Digits.ROOM;
        if (text.length < room) {
            text = new byte[room];
        }
        int at = 0;
        for (int row = 0; row < labels.length; row++) {
            at = ids.print(text, at, row, firstRow);
            text[at++] = ',';
            at = Digits.writeInt(text, at, labels[row]);
            text[at++] = ',';
            at = Digits.writeDouble(text, at, distances[row]);
            text[at++] = '\n';
        }
        return at;
    }
}
