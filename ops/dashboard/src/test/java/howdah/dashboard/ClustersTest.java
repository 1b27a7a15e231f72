package howdah.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Json;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class ClustersTest {
    /** Points in any plane, however far from the origin, keep their distances in the first two components. */
    @Property(tries = 40, seed = "1")
    void theScatterPlotFindsThePlaneOfThePoints(
            @ForAll @IntRange(min = 3, max = 60) int dimensions,
            @ForAll @IntRange(min = 3, max = 40) int count,
            @ForAll long seed) {
        Random random = new Random(seed);
        double[] u = random.doubles(dimensions).toArray();
        double[] v = random.doubles(dimensions).toArray();
        double[][] points = new double[count][dimensions];
        for (double[] point : points) {
            double a = random.nextGaussian();
            double b = random.nextGaussian();
            for (int column = 0; column < dimensions; column++) {
                point[column] = 1e6 + a * u[column] + b * v[column];
            }
        }
        JsonNode report = report(Map.of("sizes", List.of(1, 2), "sample", Map.of("points", points)));
        Scatter scatter = Scatter.of(new Clusters(report, new double[][] {points[0], points[1]}));
        for (int i = 0; i < count; i++) {
            assertThat(MathArrays.distance(scatter.points()[i], scatter.centroids()[0]))
                    .isCloseTo(MathArrays.distance(points[i], points[0]), within(1e-6));
        }
    }

    @Test
    void oneClusterWithoutASampleHasAPlace() {
        Clusters one = new Clusters(report(Map.of("sizes", List.of(5))), new double[][] {{1, 2, 3}});
        assertThat(Scatter.of(one).centroids()).isDeepEqualTo(new double[][] {{0, 0}});
        assertThat(Profile.of(one).rows().get(0).scores()).containsOnly(0);
    }

    @Test
    void aProfileMeasuresEachColumnByItsOwnDeviation() {
        JsonNode report = report(Map.of(
                "sizes", List.of(3, 1), "columns", List.of("income", "age"), "columnDeviations", List.of(1000, 10)));
        Profile profile = Profile.of(new Clusters(report, new double[][] {{5000, 30}, {5400, 70}}));
        assertThat(profile.rows().get(1).scores()).containsExactly(0.3, 3);
        assertThat(profile.rows().get(1).traits()).containsExactly("high age");
        assertThat(profile.rows().get(0).traits()).containsExactly("low age");
    }

    @Test
    void aWideResultShowsTheColumnsThatDiffer() {
        double[][] centroids = new double[3][50_000];
        IntStream.range(0, 3).forEach(cluster -> centroids[cluster][40_000 + cluster] = 1);
        Clusters wide = new Clusters(report(Map.of("sizes", List.of(1, 1, 1))), centroids);
        assertThat(Profile.of(wide).columns()).hasSize(12).contains("column 40001", "column 40003");
        double[][] placed = Scatter.of(wide).centroids();
        assertThat(MathArrays.distance(placed[0], placed[2])).isCloseTo(Math.sqrt(2), within(1e-9));
    }

    private static JsonNode report(Map<String, Object> keys) {
        return Json.MAPPER.valueToTree(keys);
    }
}
