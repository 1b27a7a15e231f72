package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.run.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dashboard of a real server, which has a schedule whose first two days ran and whose third waits. */
class DashboardIT {
    private static final Path MONITORING = Howdah.ROOT.resolve("config/monitoring");
    private static final String MARKUP = "<i>&amp;";
    private static final LocalDate FIRST_DAY = LocalDate.now(ZoneOffset.UTC).minusDays(4);

    @TempDir
    static Path folder;

    private static Howdah.Server server;
    private static Howdah howdah;
    private static String base;
    private static Browser browser;

    @BeforeAll
    static void start() throws Exception {
        server = Howdah.in(folder).serve(folder.resolve("server"));
        howdah = server.client();
        base = server.url().replaceFirst("oozie$", "");
        for (int day = 0; day < 2; day++) {
            Path input = Files.createDirectories(folder.resolve("in/" + FIRST_DAY.plusDays(day)));
            Files.writeString(input.resolve("part"), "x,y\n0,0\n0,1\n9,9\n9," + (10 + day) + "\n");
            Files.createFile(input.resolve("_SUCCESS"));
        }
        String day = "${YEAR}-${MONTH}-${DAY}";
        run("schedule kmeans in/" + day + " -k 2 -o segments/" + day + " --warm-start --every 1d --start " + FIRST_DAY
                + " --end " + FIRST_DAY.plusDays(3));
        Howdah.await(
                "two periods",
                () -> json("api/schedules")
                        .at("/schedules/0/periods/1/state")
                        .asText()
                        .equals("succeeded"));
    }

    @AfterAll
    static void stop() throws Exception {
        if (browser != null) {
            browser.close();
        }
        server.close();
    }

    @Test
    void listsRunsWithTheirRoundsFoldedIn() throws Exception {
        List<JsonNode> scheduled = json("api/runs?job=kmeans&state=succeeded").findParents("schedule");
        assertThat(scheduled).hasSize(2);
        assertThat(scheduled.get(0).path("output").asText()).endsWith("segments/" + FIRST_DAY.plusDays(1));
        assertThat(scheduled.get(0).path("sse").asDouble()).isEqualTo(2.5);
        assertThat(scheduled.get(0).path("drift").asDouble()).isEqualTo(0.5);
        JsonNode first = json("api/runs?limit=1");
        assertThat(first.path("runs")).hasSize(1);
        assertThat(first.path("more").asBoolean()).isTrue();
    }

    @Test
    void everyMetricThatGrafanaTheAlertsAndTheManualNameExists() throws Exception {
        String scrape = get("metrics");
        assertThat(scrape)
                .containsPattern("howdah_schedule_waiting_periods\\{.*} 1\\.0")
                .containsPattern("howdah_last_success_sse\\{schedule=.*} 2\\.5");
        for (String file :
                List.of("config/monitoring/grafana.json", "config/monitoring/alerts.yml", "docs/dashboard.md")) {
            assertThat(metricNames(Files.readString(Howdah.ROOT.resolve(file))))
                    .as(file)
                    .isNotEmpty()
                    .isSubsetOf(metricNames(scrape));
        }
        assertThat(Json.MAPPER
                        .readTree(MONITORING.resolve("grafana.json").toFile())
                        .findValuesAsText("expr"))
                .allMatch(query -> query.contains("howdah_"));
    }

    @Test
    void aReportReplacesOnlyAnEarlierReport() throws Exception {
        String result = "segments/" + FIRST_DAY;
        run("report " + result + " -o first.html");
        run("report " + result + " -o first.html");
        Files.writeString(folder.resolve("mine.html"), "mine");
        assertThat(howdah.run("report", result, "-o", "mine.html").err()).contains("is not a Howdah report");
        assertThat(folder.resolve("mine.html")).hasContent("mine");
        assertThat(howdah.run("report", "in").err()).contains("is not a finished Howdah result");
    }

    @Test
    @Tag("tools")
    void promtoolAcceptsTheMetricsAndTheRules() throws Exception {
        Path scrape = Files.writeString(folder.resolve("scrape"), get("metrics"));
        for (String command : List.of("check metrics", "check config prometheus.yml", "test rules alerts.test.yml")) {
            Process promtool = new ProcessBuilder(("promtool " + command).split(" "))
                    .directory(MONITORING.toFile())
                    .redirectInput(scrape.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(promtool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(promtool.waitFor()).as(output).isZero();
        }
    }

    @Test
    @Tag("tools")
    void followsALiveRunAndSuspendsResumesAndKillsIt() throws Exception {
        // Centroids that start at one end of a line take thousands of iterations to spread along it.
        Files.write(
                folder.resolve("line.csv"),
                IntStream.range(0, 20_000).mapToObj(x -> x + ",0").toList());
        Files.write(
                folder.resolve("end.csv"),
                IntStream.range(0, 100).mapToObj(x -> x + ",0").toList());
        browser().open(base);
        run("kmeans line.csv --init end.csv --tol 0 --max-iter 5000 --step-iterations 1 --detach -o live");
        browser.press("td a", "/live");
        browser.see(".node.running", "loop");
        browser.see(".axis-title", "Shift");
        String before = browser.see(".tiles > div", "Iterations");
        browser.text(".tiles > div", tile -> tile.contains("Iterations") && !tile.equals(before));
        Howdah.await("two lines", () -> browser.count("path.line") == 2);

        browser.press(".orders button", "Kill");
        browser.press("dialog button", "Cancel");
        order("Suspend", "Suspended");
        order("Resume", "Running");
        order("Kill", "Killed");
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    @Tag("tools")
    void showsAFailuresCauseAsTextAndRerunsIt() throws Exception {
        Path points = Files.writeString(folder.resolve(MARKUP + ".csv"), "1,1\n2,2\n3,<b>3\n4,4\n");
        assertThat(howdah.run("kmeans", points.toString(), "-k", "2", "-o", "mended")
                        .exit())
                .isOne();
        assertThat(get("metrics")).contains("howdah_last_run_failed{workflow=\"kmeans\"} 1.0");
        browser().open(base);
        browser.see(".concerns li", "<b>3");
        browser.press(".concerns a", "/mended");
        assertThat(browser.see(".notice", "Failed in load")).contains(MARKUP + ".csv", "line 3", "<b>3");
        browser.see(".node.failed", "load");
        assertThat(browser.count("main i, main b")).isZero();
        browser.press("summary", "Log");
        browser.see(".log", "load");

        Files.writeString(points, "1,1\n2,2\n3,3\n4,4\n");
        order("Rerun", "Succeeded");
        assertThat(folder.resolve("mended/centroids.csv")).exists();
        assertThat(get("api/overview")).doesNotContain("mended");
        browser.press(".orders a", "Open the report");
        browser.see("h2", "Profile of each cluster");
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    @Tag("tools")
    void namesThePathThatAPeriodWaitsFor() {
        browser().open(base);
        browser.press("nav a", "Schedules");
        browser.press("h2 a", "segments/");
        browser.see("h2", "Drift");
        browser.see(".notice .badge", "Late");
        browser.see(
                ".notice code",
                folder.resolve("in/" + FIRST_DAY.plusDays(2) + "/_SUCCESS").toString());
        assertThat(browser.count(".period.succeeded")).isEqualTo(2);
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    @Tag("tools")
    void reportsDrawFromOneFile() throws Exception {
        String name = "</script>" + MARKUP;
        Files.writeString(folder.resolve("named.csv"), name + ",b,c\n0,0,0\n0,1,0\n1,0,1\n9,9,9\n9,8,9\n8,9,8\n");
        run("kmeans named.csv -k 2..3 -o named");
        run("report named");
        browser().open(folder.resolve("named.html").toUri().toString());
        browser.see("th", name);
        browser.see("h2", "Choice of k");
        browser.see(".axis-title", "Component 1");
        assertThat(browser.count(".sample circle")).isEqualTo(6);
        assertThat(browser.count(".centroid")).isEqualTo(2);
        assertThat(browser.errors()).isEmpty();

        Files.writeString(folder.resolve("a.csv"), "0,0,1\n1,1,2\n");
        run("multiply a.csv a.csv -o square.csv");
        run("report square.csv");
        browser.open(folder.resolve("square.csv.html").toUri().toString());
        browser.see("h2", "Predicted and actual");
        Howdah.await("three pictures", () -> browser.count(".density") == 3);
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    @Tag("tools")
    void theCommandShowsAnEmptyOozieAndThenItsLoss() throws Exception {
        try (Howdah.Server other = Howdah.in(folder).serve(folder.resolve("other"));
                Howdah.Started dashboard = other.client().start("dashboard")) {
            Howdah.await("its address", () -> Files.readString(dashboard.out()).endsWith("/\n"));
            browser().open(Files.readString(dashboard.out()).strip());
            browser.see(".empty", "No runs yet");
            other.close();
            browser.see("[role=alert]", "Oozie is unreachable");
        }
    }

    private static Browser browser() {
        if (browser == null) {
            browser = Browser.start();
        }
        return browser;
    }

    private static void order(String button, String state) {
        browser.press(".orders button", button);
        browser.press("dialog button", button);
        browser.see("header .badge", state);
    }

    private static void run(String words) throws Exception {
        howdah.run(words.split(" ")).succeeded();
    }

    private static String get(String path) throws IOException {
        try (InputStream in = URI.create(base + path).toURL().openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static JsonNode json(String path) throws IOException {
        return Json.MAPPER.readTree(get(path));
    }

    private static List<String> metricNames(String text) {
        return Pattern.compile("howdah_\\w+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
