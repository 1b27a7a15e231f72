package howdah.math.seeding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Moments;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Scaling;
import howdah.math.kmeans.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeedingTest {
    /** Unit Gaussians whose centres are only five deviations from their neighbours, on a grid or at random. */
    @ParameterizedTest
    @CsvSource({"100,false", "100,true", "50,false"})
    void everySeedFindsEveryOneOfManyTouchingClusters(int k, boolean grid) {
        Random random = new Random(k);
        List<double[]> centres = new ArrayList<>();
        while (centres.size() < k) {
            double side = 7 * Math.sqrt(k);
            double[] centre = grid
                    ? new double[] {centres.size() % 10 * 5, Math.floorDiv(centres.size(), 10) * 5}
                    : random.doubles(2, 0, side).toArray();
            if (centres.stream().allMatch(other -> gap(other, centre) >= 5)) {
                centres.add(centre);
            }
        }
        Sample sample = sample(around(centres, 80, random), 30_000, k, 0);
        for (int seed = 0; seed < 20; seed++) {
            Centroid[] found = seed(sample, k, k, seed).centroids();
            assertThat(Arrays.stream(found)
                            .map(centroid -> centres.stream()
                                    .min(Comparator.comparingDouble(centre -> gap(centre, centroid.coordinates()))))
                            .distinct())
                    .as("clusters with a centroid of their own, for seed %d", seed)
                    .hasSize(k);
        }
    }

    @Test
    void aSmallFarClusterSurvivesTheSampling() {
        Random random = new Random(1);
        List<Pick> points = around(List.of(new double[] {0, 0}, new double[] {30, 0}), 100_000, random);
        double[] far = {900, 900};
        around(List.of(far), 3, random).forEach(point -> points.add(random.nextInt(points.size()), point));
        for (int seed = 0; seed < 5; seed++) {
            Sample sample = sample(points, 1000, 3, seed);
            assertThat(sample.thin(1000).stream().mapToDouble(Pick::weight).sum())
                    .isCloseTo(points.size(), withinPercentage(15));
            assertThat(seed(sample, 3, 3, seed).centroids()).anyMatch(centroid -> gap(centroid.coordinates(), far) < 3);
        }
    }

    @Test
    void theSilhouetteChoosesTheTrueK() {
        List<double[]> centres = IntStream.range(0, 7)
                .mapToObj(c -> new double[] {20 * Math.cos(c), 20 * Math.sin(c) + 30 * Math.floorDiv(c, 6)})
                .toList();
        Seeding seeding = seed(sample(around(centres, 60, new Random(1)), 1000, 12, 0), 1, 12, 0);
        assertThat(seeding.centroids()).hasSize(7);
        assertThat(seeding.candidates())
                .extracting(Seeding.Candidate::sse)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void theSilhouetteIsRousseeuws() {
        List<Pick> points = IntStream.of(0, 2, 10)
                .mapToObj(x -> new Pick(Points.of(new double[] {x, 0}), 1))
                .toList();
        assertThat(seed(sample(points, 10, 2, 0), 1, 2, 0).candidates())
                .extracting(Seeding.Candidate::silhouette)
                .containsExactly(0.0, (0.8 + 0.75 + 0) / 3);
    }

    @Test
    void threadsChangeNoBit() {
        Sample sample = sample(around(List.of(new double[2]), 6000, new Random(1)), 5000, 9, 0);
        assertThat(Breathing.search(sample, 9, 1, 0.2, 1))
                .usingRecursiveComparison()
                .isEqualTo(Breathing.search(sample, 9, 1, 0.2, 3));
    }

    @Test
    void anEmptyClusterIsRefilledWhereTheErrorIs() {
        List<Pick> points = around(List.of(new double[2], new double[] {50, 0}), 20, new Random(1));
        Sample sample = sample(points, 100, 2, 0);
        Centroid[] centroids = {
            sample.space().at(new double[] {0, 99}), sample.space().at(new double[2])
        };
        Centroid[] refilled = PlusPlus.refill(sample, centroids, new int[] {0}, 1);
        assertThat(gap(refilled[0].coordinates(), new double[] {50, 0})).isLessThan(4);
        assertThat(refilled[1]).isSameAs(centroids[1]);
    }

    private static Seeding seed(Sample sample, int low, int high, int seed) {
        return Seeding.of(sample, sample.workload(), new KRange(low, high), seed, 2);
    }

    private static Sample sample(List<Pick> points, int size, int k, int seed) {
        Moments moments = new Moments();
        Sampler sampler = new Sampler(size, seed);
        for (Points block : Pick.blocks(points)) {
            moments.add(block, 2);
            sampler.add(block, moments.remoteness(block));
        }
        return Sample.of(new Space(false, Scaling.NONE, moments.spread().reaches()), Pick.blocks(sampler.picks()), k);
    }

    private static List<Pick> around(List<double[]> centres, int each, Random random) {
        List<Pick> points = new ArrayList<>();
        for (double[] centre : centres) {
            for (int i = 0; i < each; i++) {
                double[] point = {centre[0] + random.nextGaussian(), centre[1] + random.nextGaussian()};
                points.add(new Pick(Points.of(point), 1));
            }
        }
        return points;
    }

    private static double gap(double[] a, double[] b) {
        return Math.hypot(a[0] - b[0], a[1] - b[1]);
    }
}
