package howdah.load;

import howdah.io.block.BlockWriter;
import howdah.io.pass.Tasks;
import howdah.io.points.Ids;
import howdah.io.points.PointBlocks;
import howdah.io.points.PointSet;
import howdah.io.run.Run;
import howdah.io.settings.JobType;
import howdah.io.settings.Setting;
import howdah.io.text.PointBatch;
import howdah.io.text.PointText;
import howdah.io.text.Tally;
import howdah.math.kmeans.Moments;
import howdah.math.kmeans.Points;
import howdah.math.seeding.Distinct;
import howdah.math.seeding.Pick;
import howdah.math.seeding.Sampler;
import java.io.IOException;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Parses one split into blocks of points, and on the way finds the columns' spread and draws a sample. */
final class PointMapper extends Mapper<IntWritable, NullWritable, NullWritable, NullWritable> {
    static final String TEXT = "text.json";

    /** The most clusters that the run may have. */
    static final String K_KEY = "howdah.points.k";

    /** The points that each split gives to the sample, and whether seeding will use it. */
    static final String SAMPLE_KEY = "howdah.points.sample";

    static final String SEEDING_KEY = "howdah.points.seeding";
    static final String NORMALIZE_KEY = "howdah.points.normalize";

    private static final int PIECE_BYTES = 2 << 20;

    @Override
    protected void map(IntWritable number, NullWritable nothing, Context task) throws IOException {
        int split = number.get();
        Run run = Run.of(task);
        PointText text = Tasks.shared(task, PointText.class, () -> run.read(TEXT, PointText.class));
        Sink sink;
        Tally tally;
        try (BlockWriter out = new BlockWriter(Tasks.create(task, PointSet.blocksFile(split)))) {
            sink = new Sink(run, text, split, out);
            tally = text.read(task.getConfiguration(), split, sink);
            sink.endPiece();
        }
        try (BlockWriter out = new BlockWriter(Tasks.create(task, PointSet.sampleFile(split)))) {
            PointBlocks.writeAll(out, Pick.blocks(sink.sampler.picks()));
            PointBlocks.writeAll(out, Pick.blocks(sink.spares.picks()));
        }
        try (BlockWriter out = new BlockWriter(Tasks.create(task, PointSplit.file(split)))) {
            new PointSplit(tally, sink.values, sink.zeros, sink.ends.build().toArray(), sink.moments.spread())
                    .write(out);
        }
    }

    private static final class Sink implements PointText.Sink {
        private static final double[] UNWEIGHTED = {};

        private final Run run;
        private final PointText text;
        private final BlockWriter out;
        private final int k;
        private final boolean sampled;
        private final boolean seeding;
        private final boolean normalized;
        private final boolean named;
        private final Moments moments = new Moments();
        private final Sampler sampler;
        private final Distinct spares;
        private final LongStream.Builder ends = LongStream.builder();
        private long pieceStart;
        private long blocks;
        private long values;
        private long zeros;

        Sink(Run run, PointText text, int split, BlockWriter out) {
            this.run = run;
            this.text = text;
            this.out = out;
            Configuration conf = run.conf();
            k = conf.getInt(K_KEY, 1);
            seeding = conf.getBoolean(SEEDING_KEY, false);
            normalized = conf.getBoolean(NORMALIZE_KEY, false);
            sampled = run.type() == JobType.KMEANS;
            named = text.id() >= 0 && (!sampled || run.settings().flag(Setting.LABELS));
            long seed = new SplittableRandom(run.settings().whole(Setting.SEED)).nextLong() + split;
            sampler = new Sampler(conf.getInt(SAMPLE_KEY, 1), seed);
            spares = new Distinct(seeding ? k : 0, normalized);
        }

        @Override
        public void accept(PointBatch batch) throws IOException {
            if (batch.count == 0) {
                return;
            }
            int width = text.columns().names().size();
            double[] weights = text.weight() < 0 ? UNWEIGHTED : batch.weights;
            Points points = new Points(batch.count, width, batch.values, batch.starts, batch.indices, weights);
            if (normalized) {
                points.normalize();
                for (int row = 0; row < points.count(); row++) {
                    zeros += points.isZero(row) ? 1 : 0;
                }
            }
            moments.add(points, points.sparse() ? checkedWidth(points) : width);
            if (seeding) {
                sampler.add(points, moments.remoteness(points));
                spares.add(points);
            } else if (sampled) {
                sampler.add(points);
            }
            PointBlocks.write(out, points);
            Ids.write(out, batch, named);
            values += points.size();
            blocks++;
            if (out.position() - pieceStart >= PIECE_BYTES) {
                endPiece();
            }
        }

        void endPiece() {
            pieceStart = out.position();
            ends.add(pieceStart).add(blocks);
        }

        private int checkedWidth(Points sparse) {
            int last = -1;
            for (int at = 0; at < sparse.size(); at++) {
                last = Math.max(last, sparse.columns()[at]);
            }
            PointLimits.check(run, k, last + 1L);
            return last + 1;
        }
    }
}
