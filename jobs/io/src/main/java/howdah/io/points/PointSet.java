package howdah.io.points;

import howdah.io.block.BlockReader;
import howdah.io.block.BlockWriter;
import howdah.io.pass.NumberedTasks;
import howdah.io.run.Damaged;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Scaling;
import howdah.math.kmeans.Space;
import howdah.math.kmeans.Spread;
import howdah.math.kmeans.Workload;
import howdah.math.seeding.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/**
 * The loaded points of a run: an index, and for each split of the text a file of blocks and a sample.
 *
 * @param spread its reaches also cover the given centroids
 */
public record PointSet(
        Workload workload,
        Origin origin,
        boolean cosine,
        Scaling scaling,
        Spread spread,
        int splits,
        List<Piece> pieces) {
    public static final String DIRECTORY = "points";

    private static final String INDEX = "index";
    private static final String GIVEN = "given";
    private static final long LEAST_SHARE = 2L << 20;
    private static final long USUAL_SHARE = 128L << 20;
    private static final int FEW_SHARES = 8;
    private static final int MOST_SHARES = 10_000;

    /** Where the first centroids come from. */
    public enum Origin {
        SEEDING,
        GIVEN,
        EARLIER_RESULT
    }

    /** Takes the blocks of some pieces, in order. */
    @FunctionalInterface
    public interface Visitor {
        void visit(Points points, Ids ids, long firstRow) throws IOException;
    }

    public static String blocksFile(int split) {
        return "blocks-" + split;
    }

    public static String sampleFile(int split) {
        return "sample-" + split;
    }

    public static PointSet read(Run run) throws IOException {
        try (BlockReader in = open(run, INDEX, 0)) {
            long[] facts = Stored.readLongs(in);
            Scaling scaling = new Scaling(Stored.readDoubles(in), Stored.readDoubles(in));
            Spread spread = Stored.readSpread(in);
            long[] numbers = Stored.readLongs(in);
            List<Piece> pieces = new ArrayList<>();
            for (int at = 0; at < numbers.length; at += 5) {
                pieces.add(new Piece(
                        (int) numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4]));
            }
            Workload workload = new Workload(facts[0], facts[1], spread.means().length, facts[2] == 1);
            Origin origin = Origin.values()[(int) facts[3]];
            return new PointSet(workload, origin, facts[4] == 1, scaling, spread, (int) facts[5], pieces);
        }
    }

    /** Writes the index, and the centroids to start from, in the input's units. */
    @SuppressWarnings("EnumOrdinal") // The file lives no longer than its run.
    public void write(FileSystem fs, Path directory, double[][] given) throws IOException {
        try (BlockWriter out = new BlockWriter(fs.create(new Path(directory, INDEX)))) {
            int sparse = workload.sparse() ? 1 : 0;
            Stored.write(out, new long[] {
                workload.points(), workload.values(), sparse, origin.ordinal(), cosine ? 1 : 0, splits
            });
            Stored.write(out, scaling.centres());
            Stored.write(out, scaling.units());
            Stored.write(out, spread);
            Stored.write(
                    out,
                    pieces.stream()
                            .flatMapToLong(p -> Arrays.stream(
                                    new long[] {p.split(), p.position(), p.bytes(), p.blocks(), p.firstRow()}))
                            .toArray());
        }
        try (BlockWriter out = new BlockWriter(fs.create(new Path(directory, GIVEN)))) {
            Stored.write(out, given);
        }
    }

    public Space space() {
        return new Space(cosine, scaling, spread.reaches());
    }

    /** The centroids of {@code init}, of a warm start or of the model. */
    public Centroid[] given(Run run) throws IOException {
        try (BlockReader in = open(run, GIVEN, 0)) {
            return Arrays.stream(Stored.readRows(in)).map(space()::enter).toArray(Centroid[]::new);
        }
    }

    /** The sample that load drew, with k distinct points if the data has them. */
    public Sample sample(Run run, int k) throws IOException {
        Space space = space();
        List<Points> drawn = new ArrayList<>();
        for (int split = 0; split < splits; split++) {
            try (BlockReader in = open(run, sampleFile(split), 0)) {
                PointBlocks.readAll(in).forEach(block -> drawn.add(space.enter(block)));
            }
        }
        Sample sample = Sample.of(space, drawn, k);
        for (int split = 0; split < splits && sample.distinct() < k; split++) {
            try (BlockReader in = open(run, sampleFile(split), 0)) {
                PointBlocks.readAll(in);
                sample = sample.filled(
                        PointBlocks.readAll(in).stream().map(space::enter).toList(), k);
            }
        }
        return sample;
    }

    /** Cuts the pieces into the inputs of the mappers, each of at least this size unless {@code split-size} is set. */
    public List<List<Piece>> shares(Run run, long leastBytes) {
        long total = pieces.stream().mapToLong(Piece::bytes).sum();
        long usual = Math.max(leastBytes, Math.max(LEAST_SHARE, Math.min(USUAL_SHARE, total / FEW_SHARES)));
        long size = run.settings().has(Setting.SPLIT_SIZE) ? run.settings().bytes(Setting.SPLIT_SIZE) : usual;
        long count = Math.max(1, Math.min(MOST_SHARES, total / size));
        List<List<Piece>> shares = new ArrayList<>();
        long done = 0;
        for (int from = 0, to = 1; to <= pieces.size(); to++) {
            done += pieces.get(to - 1).bytes();
            if (done * count >= total * (shares.size() + 1)) {
                shares.add(pieces.subList(from, to));
                from = to;
            }
        }
        return shares;
    }

    /** Plans a mapper for each share, near the start of its data. */
    public static void plan(Run run, Job job, List<List<Piece>> shares) throws IOException {
        String[][] hosts = new String[shares.size()][];
        for (int task = 0; task < hosts.length; task++) {
            Piece first = shares.get(task).get(0);
            Path file = run.path(DIRECTORY + "/" + blocksFile(first.split()));
            hosts[task] = Arrays.stream(run.fs().getFileBlockLocations(file, first.position(), 1))
                    .findFirst()
                    .orElseThrow(() -> new Damaged(file.toString()))
                    .getHosts();
        }
        NumberedTasks.set(job, hosts.length, task -> hosts[task]);
    }

    /** Reads consecutive pieces. Unless the visitor keeps the points, each block takes the arrays of the last. */
    public static void scan(Run run, Space space, List<Piece> pieces, boolean keeps, Visitor visitor)
            throws IOException {
        Points points = PointBlocks.NO_SPARE;
        for (int next = 0; next < pieces.size(); ) {
            Piece first = pieces.get(next);
            long blocks = 0;
            while (next < pieces.size() && pieces.get(next).split() == first.split()) {
                blocks += pieces.get(next++).blocks();
            }
            try (BlockReader in = open(run, blocksFile(first.split()), first.position())) {
                for (long block = 0; block < blocks; block++) {
                    points = PointBlocks.read(in, keeps ? PointBlocks.NO_SPARE : points);
                    visitor.visit(space.enter(points), Ids.read(in), first.firstRow());
                }
            }
        }
    }

    private static BlockReader open(Run run, String file, long position) throws IOException {
        return BlockReader.open(run.fs(), run.path(DIRECTORY + "/" + file), position);
    }
}
