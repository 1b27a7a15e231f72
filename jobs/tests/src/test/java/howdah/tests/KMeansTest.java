package howdah.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Failure;
import howdah.io.run.Json;
import howdah.math.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these tests a semicolon in a file stands for the end of a line. */
class KMeansTest {
    private static final String WORKED_EXAMPLE =
            "1,2;2,3;1,3.5;4,3.5;3,4.2;2,1.6;5,2.3;1.5,2.3;3,5.2;2,3;1,3.5;4,3.5;3,4.2;2,1.6;5,2.3;1.5,2.3;3,5";

    @TempDir
    Path folder;

    private Path file(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines.replace(';', '\n') + "\n");
    }

    private Jars job(String output, String options) {
        return new Jars(
                folder.resolve(output), "job=kmeans", "points=" + folder.resolve("p.csv"), "options=" + options);
    }

    private JsonNode cluster(String points, String options) throws IOException {
        file("p.csv", points);
        return job("out", options).finish();
    }

    private String init(String centroids) throws IOException {
        return "init=" + file("c.csv", centroids);
    }

    private List<String> centroids(String output) throws IOException {
        return Files.readAllLines(folder.resolve(output).resolve("centroids.csv"));
    }

    private List<String> assign(String points) throws IOException {
        Path labels = folder.resolve("labels");
        new Jars(labels, "job=assign", "points=" + file("new.csv", points), "model=" + folder.resolve("out")).finish();
        return Jars.lines(labels);
    }

    @ParameterizedTest
    @CsvSource({"'',1", "step-iterations=1,3", "step-iterations=2,2", "task-memory=1k split-size=40 reducers=2,3"})
    void theWorkedExample(String form, int steps) throws IOException {
        JsonNode report = cluster(WORKED_EXAMPLE, init("1,2;2,3;1,3.5") + " max-shift=0.01 " + form);

        assertThat(centroids("out")).containsExactly("1.7142857142857142,2.257142857142857", "3.75,3.775", "1,3.5");
        assertThat(report.path("sse").asDouble()).isCloseTo(16.860714285714284, within(1e-12));
        assertThat(report.path("sizes")).hasToString("[7,8,2]");
        assertThat(report.path("steps").asInt()).isEqualTo(steps);
        assertThat(report.path("history").findValuesAsText("iteration")).containsExactly("1", "2", "3");
        assertThat(report.at("/history/2/sse").asDouble()).isCloseTo(16.860714285714284, within(1e-12));
        assertThat(report.path("passes").findValuesAsText("name")).containsExactly("load", "step");
        assertThat(report.at("/sample/clusters")).hasSize(17);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "step-iterations=1"})
    void theFiguresDescribeTheCentroidsAsWritten(String form) throws IOException {
        JsonNode report = cluster("0;2;3;10", init("0;2") + " max-iter=1 " + form);

        assertThat(centroids("out")).containsExactly("0", "5");
        assertThat(report.path("sse").asDouble()).isEqualTo(33);
        assertThat(report.path("sizes")).hasToString("[2,2]");
        assertThat(report.path("converged").asBoolean()).isFalse();
    }

    @Test
    void aGivenClusterThatEmptiesKeepsItsPlace() throws IOException {
        JsonNode report = cluster("0;1;10;11", init("0;10;100"));

        assertThat(centroids("out")).containsExactly("0.5", "10.5", "100");
        assertThat(report.path("notes").toString()).contains("Cluster 2 is empty");
    }

    @ParameterizedTest
    @ValueSource(strings = {"e-300", "e-170", "e170", "e300"})
    void extremeMagnitudesClusterLikeAnyOthers(String e) throws IOException {
        cluster(String.join(e + ";", "1", "3", "21", "23") + e, "k=2");

        assertThat(centroids("out").stream()
                        .map(x -> Math.round(1e9 * (Double.parseDouble(x) / Double.parseDouble("1" + e)))))
                .containsExactlyInAnyOrder(2_000_000_000L, 22_000_000_000L);
    }

    @Test
    void aRangeOfKEndsWhereTheDistinctPointsDo() throws IOException {
        JsonNode report = cluster("0;1;10;11;20;21;21", "k=2..9");

        assertThat(report.path("k").asInt()).isEqualTo(3);
        assertThat(report.path("choice").findValuesAsText("k")).containsExactly("2", "3", "4", "5", "6");
        assertThat(report.path("notes").toString()).contains("only 6 distinct points");
    }

    @Test
    void aPointThatTheSampleMissesStillGetsItsCluster() throws IOException {
        JsonNode report = cluster("0;100;".repeat(2000) + "50", "k=3 sample-size=10 split-size=4k");

        assertThat(centroids("out")).containsExactlyInAnyOrder("0", "50", "100");
        assertThat(report.path("sse").asDouble()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,1;2,2;1,1;-0.0,0;0,0 | k=4                 | only 3 distinct points, fewer than k = 4",
                "1,1;3,3;0,0;1,0        | k=3 distance=cosine | only 2 distinct directions",
                "1,0;2,0                | k=1 weight=2        | has the weight 0",
                "1.7e308;-1.7e308       | k=1                 | could overflow",
                "1;2                    | k=2..5000           | narrower range",
                "1;2                    | k=2000000000        | centroids of 1 columns are too many",
                "0 1:1;0 2000000000:1   | k=2                 | centroids of 2,000,000,000 columns are too many"
            })
    void whatCannotBeClusteredIsRefused(String points, String options, String message) {
        assertThatThrownBy(() -> cluster(points, options))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @Test
    void centroidsOfTheWrongWidthAreRefused() {
        assertThatThrownBy(() -> cluster("0,0;1,1", init("0,0,0;5,5,5"))).hasMessageContaining("c.csv have 3");
    }

    @Test
    void underCosineTiesAndZerosGoToTheFirstCluster() throws IOException {
        JsonNode report = cluster(
                "0 1:3 2:7;0 3:1 4:9;0 5:2;0 6:0", init("3,7,0,0,0,0;0,0,1,9,0,0") + " distance=cosine max-iter=1");

        assertThat(report.path("sizes")).hasToString("[3,1]");
        assertThat(report.path("notes").toString()).contains("no direction");
    }

    @Test
    void rowNumbersCountSkippedRowsAcrossSplits() throws IOException {
        cluster("0;x1;0;9;NaN;9;".repeat(20), init("0;9") + " labels=true skip-bad-rows=true split-size=50");

        assertThat(Jars.lines(folder.resolve("out/labels")))
                .hasSize(80)
                .startsWith("0,0,0", "2,0,0", "3,1,0", "5,1,0")
                .endsWith("119,1,0");
    }

    @Test
    void assignFindsTheModelsColumnsAndKeepsIdsSafe() throws IOException {
        cluster(
                "name,x,y,z;a,0,0,7;b,0,2,7;c,8,0,7;d,8,2,9",
                init("0,0;8,0") + " id=name columns=x,y standardize=true");

        assertThat(assign("y,name,x;1,=1+1,12;3,\"e,f\",0")).containsExactly("\"'=1+1\",1,1", "\"e,f\",0,2");
    }

    @Test
    void aModelOfFormatOneStillOpens() throws IOException {
        Files.createDirectory(folder.resolve("out"));
        file("out/centroids.csv", "0,0;8,0");
        file("out/_model.json", """
                {"format": 1, "dimensions": 2, "id": "name", "cosine": false,
                 "columns": {"names": ["x", "y"], "positions": [1, 2], "fields": 3, "named": true, "sparse": false,
                             "firstIndex": 0},
                 "scaling": {"centres": [4, 1], "units": [4, 1]}}""");

        assertThat(assign("y,x;0,12")).containsExactly("0,1,1");
    }

    @Test
    void aWarmStartKeepsTheClusterNumbersOfTheLatestEarlierPeriod() throws IOException {
        String warm = "k=2 warm-start=" + folder + "/day-* period=2027-01-0";
        file("p.csv", "0;2;10;12");
        assertThat(job("day-1", warm + "1T00:00Z").finish().has("drift")).isFalse();
        job("day-2", init("12;0") + " period=2027-01-02T00:00Z").finish();
        job("day-5", init("0;12") + " period=2027-01-05T00:00Z").finish();
        file("p.csv", "0;4;10;18");

        JsonNode report = job("day-4", warm + "4T00:00Z").finish();

        assertThat(centroids("day-4")).containsExactly("14", "2");
        assertThat(report.path("warmStartFrom").asText()).endsWith("day-2");
        assertThat(report.path("drift")).hasToString("[3.0,1.0]");
        assertThat(job("day-6", warm.replace("k=2", "k=3") + "6T00:00Z")
                        .finish()
                        .path("notes")
                        .toString())
                .contains("No warm start");
    }

    /** Each attempt dies one file later than the one before, and the next takes over its directory. */
    @ParameterizedTest
    @ValueSource(strings = {"step-iterations=2", "step-iterations=1 labels=true"})
    void aRunThatDiesAgainAndAgainEndsWithTheSameBytes(String form) throws IOException {
        Random random = new Random(1);
        file(
                "p.csv",
                String.join(
                        ";",
                        IntStream.range(0, 200)
                                .mapToObj(i -> random.nextGaussian() + "")
                                .toList()));
        String options = init("0;0.1;0.2") + " tol=0 max-iter=4 attempts=1 " + form;
        JsonNode clean = job("clean", options).finish();
        int deaths = 0;
        while (!Files.exists(folder.resolve("out"))) {
            AtomicInteger left = new AtomicInteger(++deaths);
            try {
                FaultyFiles.inject(job("out", options), path -> {
                            if (left.decrementAndGet() < 0) {
                                throw new IOException("killed");
                            }
                        })
                        .finish();
            } catch (Failure | Refusal killed) {
                assertThat(killed).hasMessageContaining("killed");
            }
        }

        assertThat(deaths).isGreaterThan(5);
        assertThat(centroids("out")).isEqualTo(centroids("clean"));
        JsonNode report =
                Json.MAPPER.readTree(folder.resolve("out/_report.json").toFile());
        for (String key : List.of("sse", "sizes", "history", "steps")) {
            assertThat(report.path(key)).isEqualTo(clean.path(key));
        }
    }
}
