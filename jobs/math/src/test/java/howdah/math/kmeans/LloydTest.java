package howdah.math.kmeans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class LloydTest {
    @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
    void theScreenNeverChangesTheNearestCentroid(@ForAll long seed) {
        Cloud cloud = Cloud.random(seed);
        Nearest nearest = new Nearest(new Screen(cloud.frame(), cloud.centroids()));
        for (Points block : cloud.blocks()) {
            assertThat(nearest.label(block)).isEqualTo(labels(cloud.space(), block, cloud.centroids()));
        }
    }

    @Property(seed = "1", tries = 100, shrinking = ShrinkingMode.OFF)
    void theScreenMissesNoCentroidWithinALimit(@ForAll long seed) {
        Cloud cloud = Cloud.random(seed);
        Points block = cloud.blocks().get(0);
        Centroid[] centroids = cloud.centroids();
        double[] limits = new double[block.count()];
        Arrays.setAll(limits, row -> Math.nextUp(cloud.space().distance(block, row, centroids[0])));
        List<String> expected = new ArrayList<>();
        for (int row = 0; row < limits.length; row++) {
            for (int c = 0; c < centroids.length; c++) {
                if (cloud.space().distance(block, row, centroids[c]) < limits[row]) {
                    expected.add(row + " " + c);
                }
            }
        }
        List<String> visited = new ArrayList<>();
        new Nearest(new Screen(cloud.frame(), centroids))
                .closer(cloud.frame().pack(block), limits, (row, c, distance) -> visited.add(row + " " + c));
        assertThat(visited.stream().sorted().toList())
                .isEqualTo(expected.stream().sorted().toList());
    }

    @Property(seed = "1", tries = 100, shrinking = ShrinkingMode.OFF)
    void aDistanceIsThatOfDirectDifferences(@ForAll long seed) {
        Cloud cloud = Cloud.random(seed);
        double[] centroid = cloud.centroids()[0].coordinates();
        for (int row = 0; row < cloud.blocks().get(0).count(); row++) {
            double length = 0;
            for (int j = 0; j < centroid.length; j++) {
                length = Math.hypot(length, cloud.rows()[row][j] - centroid[j]);
            }
            double distance = cloud.space().distance(cloud.blocks().get(0), row, cloud.centroids()[0]);
            assertThat(cloud.space().shownDistance(distance)).isCloseTo(length, within(1e-9 * length));
        }
    }

    @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
    void everyIterationIsThatOfThePlainAlgorithm(@ForAll long seed) {
        Cloud cloud = Cloud.random(seed);
        Space space = cloud.space();
        List<Tiles> tiles = cloud.blocks().stream().map(cloud.frame()::pack).toList();
        Lloyd lloyd = new Lloyd(cloud.frame(), tiles, cloud.workload(), cloud.centroids(), 3);
        Centroid[] centroids = cloud.centroids();
        for (int iteration = 0; iteration < 6; iteration++) {
            Sums sums = new Sums(space, centroids.length);
            for (Points block : cloud.blocks()) {
                sums.add(block, labels(space, block, centroids), centroids);
            }
            Fit fit = sums.fit();
            Move plain = sums.move(centroids, 1);
            centroids = lloyd.iterate().centroids();
            assertThat(lloyd.sums().fit().sizes()).isEqualTo(fit.sizes());
            for (int c = 0; c < centroids.length; c++) {
                double[] expected = plain.centroids()[c].coordinates();
                double trace = 1e-24 * space.length(fit.errors()[c]); // Of the points that have left.
                for (int j = 0; j < expected.length; j++) {
                    assertThat(centroids[c].coordinates()[j])
                            .isCloseTo(expected[j], within(Math.ulp(expected[j]) + trace));
                }
            }
        }
    }

    @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
    void meansAndDeviationsKeepTheirDigits(@ForAll long seed) {
        Cloud cloud = Cloud.random(seed);
        Spread spread = Spread.origin(0);
        for (Points block : cloud.blocks()) {
            Moments moments = new Moments();
            moments.add(block, cloud.space().dimensions());
            spread = spread.plus(moments.spread());
        }
        MathContext digits = new MathContext(60);
        BigDecimal count = BigDecimal.valueOf(cloud.rows().length);
        List<BigDecimal> column = Arrays.stream(cloud.rows())
                .map(row -> new BigDecimal(row[0], digits))
                .toList();
        BigDecimal mean =
                column.stream().reduce(BigDecimal.ZERO, BigDecimal::add).divide(count, digits);
        double deviation = column.stream()
                .map(x -> x.subtract(mean).pow(2))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .divide(count, digits)
                .sqrt(digits)
                .doubleValue();
        double rounding = 1e-12 * deviation + 4 * Math.ulp(mean.doubleValue());
        assertThat(spread.means()[0]).isCloseTo(mean.doubleValue(), within(rounding));
        assertThat(spread.deviations()[0]).isCloseTo(deviation, within(rounding));
    }

    /** The four far points start in cluster 0, whose sum then has no digits left for 0.1 and 0.3. */
    @Example
    void hugePointsLeaveNoTraceInAClusterThatTheyPassThrough() {
        double[][] rows = {{1e100, 1e50}, {1e100, 1e25}, {-1e100, 0.7}, {-1e100, 0.9}, {0, 0.1}, {0, 0.3}};
        Points block = Cloud.block(
                Stream.concat(Arrays.stream(rows), Stream.of(new double[] {1.3e100, 0}, new double[] {-1.3e100, 0}))
                        .toArray(double[][]::new),
                false);
        Space space = new Space(false, Scaling.NONE, new double[] {3e100, 1e50});
        Centroid[] start = Stream.of(0.0, 2.2e100, -2.2e100)
                .map(x -> space.enter(new double[] {x, 0}))
                .toArray(Centroid[]::new);
        Frame frame = new Frame(space, false, start, 0);
        Lloyd lloyd = new Lloyd(frame, List.of(frame.pack(block)), new Workload(8, 16, 2, false), start, 1);
        lloyd.iterate();
        assertThat(lloyd.sums().size(0)).isEqualTo(6);
        assertThat(lloyd.iterate().centroids()[0].coordinates()).containsExactly(0, 0.2);
    }

    private static int[] labels(Space space, Points block, Centroid[] centroids) {
        int[] labels = new int[block.count()];
        for (int row = 0; row < labels.length; row++) {
            for (int c = 1; c < centroids.length; c++) {
                if (space.distance(block, row, centroids[c]) < space.distance(block, row, centroids[labels[row]])) {
                    labels[row] = c;
                }
            }
        }
        return labels;
    }
}
