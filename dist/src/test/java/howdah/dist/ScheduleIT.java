package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.client.Period;
import howdah.client.Runs;
import howdah.client.Schedule;
import howdah.client.Schedules;
import howdah.client.State;
import howdah.io.run.Json;
import howdah.io.settings.Settings;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The shipped coordinators on a real {@code howdah server}. */
class ScheduleIT extends WithServer {
    /** Text that means something to a URI, a glob, EL, XML or a date pattern. */
    private static final String ODD = "it's é, [a] {b} ${user.name} %41 #1 <&>";

    @Test
    void clustersKeepTheirNumbersThroughABackfillAMissedDayAndARestartThatARunOutlivesToo() throws Exception {
        Path in = directory.resolve("in " + ODD);
        Path out = directory.resolve("out " + ODD);
        for (int day = 1; day <= 4; day++) {
            writePoints(in.resolve("0" + day), day, day != 3);
        }
        String id = schedule(
                "kmeans -k 5 --warm-start --every 1d --start 2020-03-01 --end 2020-03-05 --timezone Asia/Tokyo"
                        + " --local-dates",
                in + "/${DAY}",
                "-o",
                out + "/${DAY}");
        await(id, State.SUCCEEDED, State.SUCCEEDED, State.WAITING, State.SUCCEEDED);

        assertThat(howdah("runs").out()).contains("needs " + in + "/03/_SUCCESS");
        assertThat(report(out.resolve("01")).has("drift")).isFalse();
        assertThat(report(out.resolve("02")).path("warmStartFrom").asText()).endsWith("/01");
        assertThat(report(out.resolve("04")).path("warmStartFrom").asText()).endsWith("/02");
        assertThat(report(out.resolve("04")).path("drift"))
                .extracting(JsonNode::asDouble)
                .containsOnly(2.0)
                .hasSize(5);

        Files.write(
                directory.resolve("line.csv"),
                IntStream.range(0, 1000).mapToObj(String::valueOf).toList());
        Files.writeString(directory.resolve("init.csv"), "0\n1\n2\n3\n");
        String run = howdah("kmeans line.csv --init init.csv --tol 0 --max-iter 8 --step-iterations 1 -o line --detach")
                .out()
                .strip();
        Howdah.await("the loop", () -> "loop".equals(new Runs(oozie()).row(run).node()));
        String round = submitWithoutStarting(run);
        stop();
        assertThat(directory.resolve("line")).doesNotExist();
        Files.createFile(in.resolve("03/_SUCCESS"));
        start();
        await(id, State.SUCCEEDED, State.SUCCEEDED, State.SUCCEEDED, State.SUCCEEDED);

        assertThat(report(out.resolve("03")).path("warmStartFrom").asText()).endsWith("/02");
        for (int day = 2; day <= 4; day++) {
            assertThat(groups(out.resolve("0" + day))).isEqualTo(groups(out.resolve("01")));
        }
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("01", "02", "03", "04");
        Howdah.await("the interrupted run", () -> oozie().hasEnded(run));
        assertThat(report(directory.resolve("line")).path("iterations").asInt()).isEqualTo(8);
        assertThat(oozie().status(round)).isEqualTo("SUCCEEDED");
    }

    /** A sub-workflow as Oozie leaves it when it stops between submitting and starting it. */
    private static String submitWithoutStarting(String parent) throws Exception {
        Path workflow = Files.writeString(directory.resolve("round.xml"), """
                <workflow-app xmlns="uri:oozie:workflow:1.0" name="howdah-kmeans-round">
                  <start to="end"/>
                  <end name="end"/>
                </workflow-app>""");
        Properties job = oozie().client().createConfiguration();
        job.putAll(Map.of("oozie.wf.application.path", "file:" + workflow, "oozie.wf.parent.id", parent));
        return oozie().client().submit(job);
    }

    @Test
    void aPeriodThatFailedIsRerunAndOneThatSucceededReplacesItsResult() throws Exception {
        Path a = Files.createDirectories(directory.resolve("a/0630")).resolve("a.csv");
        Files.writeString(a, "0,0,2\n1,0,oops\n0,1,1\n");
        Files.writeString(directory.resolve("b.csv"), "0,0,3\n1,0,0\n");
        String id = schedule(
                "multiply a/${HOUR}${MINUTE}/*.csv b.csv -o c/${HOUR}.csv --start 2020-03-01 --end 2020-03-02 --every",
                "30 6,18 * * *");
        await(id, State.WAITING, State.WAITING);
        howdah("suspend " + id);
        assertThat(new Schedules(oozie()).get(id).state()).isEqualTo(State.SUSPENDED);
        howdah("resume " + id);
        howdah("kill " + id + "@2");
        Files.createFile(a.resolveSibling("_SUCCESS"));
        await(id, State.FAILED, State.KILLED);
        assertThat(howdah("status " + id).out()).contains("a.csv", "oops");

        Files.writeString(a, "0,0,2\n");
        assertThat(howdah("rerun " + id).out()).contains(": 1,2.");
        await(id, State.SUCCEEDED, State.WAITING);
        assertThat(directory.resolve("c/06.csv")).hasContent("0,0,6");

        Files.writeString(a, "0,0,10\n");
        howdah("rerun " + id + "@1");
        await(id, State.SUCCEEDED, State.WAITING);
        assertThat(directory.resolve("c/06.csv")).hasContent("0,0,30");

        howdah("kill " + id);
        JsonNode status = server.client().run("status", id, "--json").json();
        assertThat(status.path("state").asText()).isEqualTo("killed");
        assertThat(status.path("every").asText()).isEqualTo("30 6,18 * * *");
    }

    @Test
    void theShippedBundleLabelsNewPointsWithEachDaysModel() throws Exception {
        Path home = directory.resolve("home");
        writePoints(home.resolve("points/2020-03-01"), 1, true);
        writePoints(home.resolve("new/2020-03-01"), 2, true);
        Map<String, String> properties;
        try (Reader text = Files.newBufferedReader(Howdah.HOME.resolve("config/bundle.properties"))) {
            properties = Settings.read(text);
        }
        properties.remove("oozie.libpath");
        properties.putAll(Map.of("nameNode", "file:///", "home", "file:" + home, "howdah", "file:" + Howdah.HOME));
        properties.putAll(Map.of("start", "2020-03-01T00:00Z", "end", "2020-03-01T00:01Z"));
        String bundle = oozie().submit(properties);
        Howdah.await("the bundle", () -> oozie().hasEnded(bundle));

        assertThat(oozie().status(bundle)).isEqualTo("SUCCEEDED");
        assertThat(report(home.resolve("labels/2020-03-01")).path("points").asInt())
                .isEqualTo(20);
        assertThat(new Schedules(oozie()).list(0, 10).items())
                .filteredOn(schedule -> bundle.equals(schedule.bundle()))
                .extracting(Schedule::output)
                .allMatch(output -> output.endsWith("/${YEAR}-${MONTH}-${DAY}"))
                .hasSize(2);
    }

    private static String schedule(String words, String... more) throws Exception {
        List<String> args = new ArrayList<>(List.of(("schedule " + words).split(" ")));
        args.addAll(List.of(more));
        args.add("--json");
        return server.client()
                .run(args.toArray(String[]::new))
                .json()
                .path("id")
                .asText();
    }

    /** Waits until the periods, oldest first, are in these states. */
    private static void await(String id, State... states) throws Exception {
        Schedules schedules = new Schedules(oozie());
        List<State> latestFirst = new ArrayList<>(List.of(states));
        Collections.reverse(latestFirst);
        Howdah.await(
                id + " to be " + List.of(states),
                () -> schedules.periods(id, 0, 10).items().stream()
                        .map(Period::state)
                        .toList()
                        .equals(latestFirst));
    }

    /** Five groups at x = 0, 100, ..., which move by 1 each day, in an order that changes each day. */
    private static void writePoints(Path folder, int day, boolean complete) throws IOException {
        List<String> rows = new ArrayList<>();
        for (int point = 0; point < 20; point++) {
            rows.add((100 * (point % 5) + day) + "," + point / 5);
        }
        Collections.shuffle(rows, new Random(day));
        Files.write(Files.createDirectories(folder).resolve("part-0.csv"), rows);
        if (complete) {
            Files.createFile(folder.resolve("_SUCCESS"));
        }
    }

    /** The group that each cluster number stands for. */
    private static List<Long> groups(Path result) throws IOException {
        return Files.readAllLines(result.resolve("centroids.csv")).stream()
                .map(row -> Math.round(Double.parseDouble(row.split(",")[0]) / 100))
                .toList();
    }

    private static JsonNode report(Path result) throws IOException {
        return Json.MAPPER.readTree(result.resolve("_report.json").toFile());
    }
}
