package howdah.math.seeding;

import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Frame;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Space;
import howdah.math.kmeans.Tiles;
import howdah.math.kmeans.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The weighted points that seeding works on.
 *
 * @param distinct how many of them differ, counted no further than was asked
 */
public record Sample(Frame frame, List<Points> blocks, List<Tiles> tiles, Workload workload, int distinct) {
    /** About how often seeding compares the sample with the centroids. */
    private static final int SWEEPS = 500;

    /** Takes what was drawn, less any point that has no direction for the cosine distance. */
    public static Sample of(Space space, List<Points> drawn, int k) {
        Distinct distinct = new Distinct(k, space.cosine());
        List<Pick> picks = new ArrayList<>();
        for (Points block : drawn) {
            distinct.add(block);
            picks.addAll(Pick.of(block));
        }
        picks.removeIf(pick -> space.cosine() && pick.point().isZero(0));
        long values = picks.stream().mapToLong(pick -> pick.point().size()).sum();
        boolean sparse = picks.stream().anyMatch(pick -> pick.point().sparse());
        Workload workload = new Workload(picks.size(), values, space.dimensions(), sparse);
        Centroid[] spread = IntStream.range(0, 7)
                .mapToObj(i -> picks.isEmpty()
                        ? space.at(new double[space.dimensions()])
                        : space.at(picks.get(i * (picks.size() / 7)).point(), 0))
                .toArray(Centroid[]::new);
        Frame frame = new Frame(space, sparse, spread, SWEEPS * workload.multiplyAdds(k));
        List<Points> blocks = Pick.blocks(picks);
        return new Sample(
                frame,
                blocks,
                blocks.stream().map(frame::pack).toList(),
                workload,
                distinct.picks().size());
    }

    public Space space() {
        return frame.space();
    }

    /**
     * Adds spare points that the sample lacks, until it has k distinct ones. Given the first k distinct points of every
     * split, it falls short of k only if the data does.
     */
    public Sample filled(List<Points> spares, int k) {
        Distinct found = new Distinct(k, space().cosine());
        blocks.forEach(found::add);
        spares.forEach(found::add);
        List<Points> more = new ArrayList<>(blocks);
        more.addAll(Pick.blocks(found.picks().subList(distinct, found.picks().size())));
        return more.size() == blocks.size() ? this : of(space(), more, k);
    }

    /** At most this many of the points, drawn by weight. */
    public List<Pick> thin(int count) {
        Sampler sampler = new Sampler(count, 0);
        blocks.forEach(sampler::add);
        return sampler.picks();
    }
}
