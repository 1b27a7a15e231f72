package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.client.Controls;
import howdah.client.Oozie;
import howdah.client.Reports;
import howdah.client.RunFilter;
import howdah.client.Runs;
import howdah.client.State;
import howdah.io.run.LocalFiles;
import howdah.io.run.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;

/** The operator's commands, against a real {@code howdah server}. */
class OperationsIT extends WithServer {
    private static final Reports REPORTS = new Reports(LocalFiles.use(new Configuration()));

    private static final String DRAFT = Report.NAME + ".draft";

    /** Uniform points settle slowly, so the loop takes all of these steps. */
    private static final int STEPS = 20;

    @Test
    void aRunThatIsSuspendedBlockedAndKilledStillGivesTheSameResult() throws Exception {
        Random random = new Random(1);
        List<String> points = Stream.generate(() -> random.nextInt(9999) + "," + random.nextInt(9999))
                .limit(5_000)
                .toList();
        Files.write(directory.resolve("points.csv"), points);
        Files.write(directory.resolve("init.csv"), points.subList(0, 30));
        String job = "kmeans points.csv --init init.csv --tol 0 --max-iter " + STEPS;
        String id = howdah(job + " --step-iterations 1 -o out --detach").out().strip();

        suspendAfterMoreSteps(id);
        int steps = steps(id);
        assertThat(howdah("status " + id).out()).contains("suspended at loop");
        assertThat(steps(id)).as("only the step under way may finish").isLessThanOrEqualTo(steps + 1);
        // A folder where the next step must write a file.
        Path obstacle = Files.createDirectory(directory.resolve("out.howdah-work/" + id + "/" + DRAFT));
        howdah("resume " + id);
        await(id, State.FAILED);
        JsonNode failed = howdah("status --json " + id).json();
        assertThat(failed.path("cause").asText()).contains(DRAFT).doesNotContain("Exception", "howdah.io");
        assertThat(failed.path("round").findValuesAsText("state")).contains("failed");
        assertThat(howdah("logs " + id).out()).contains(id, DRAFT).doesNotContain(secret());

        Files.delete(obstacle);
        assertThat(howdah("rerun " + id).out()).contains("keeps its finished passes");
        suspendAfterMoreSteps(id);
        howdah("kill " + id);
        assertThat(runs().row(id).run().state()).isEqualTo(State.KILLED);
        assertThat(runs().cause(id)).isEmpty();

        new Controls(oozie()).rerun(id, REPORTS);
        await(id, State.SUCCEEDED);

        howdah(job + " -o straight");
        assertThat(directory.resolve("out/centroids.csv"))
                .hasSameBinaryContentAs(directory.resolve("straight/centroids.csv"));
        JsonNode done = howdah("status --json " + id).json();
        assertThat(done.path("attempt").asInt()).isEqualTo(3);
        assertThat(done.at("/report/iterations").asInt()).isEqualTo(STEPS);
        assertThat(howdah("runs --json --job kmeans").json().path("runs"))
                .as("no row for any round")
                .hasSize(2);
    }

    @Test
    void badInputIsAFailureThatRerunsFromTheStart() throws Exception {
        Path a = Files.writeString(directory.resolve("a.csv"), "0,0,2\n1,1,oops\n1,0,1\n");
        String first = howdah("multiply a.csv a.csv -o c1.csv --detach").out().strip();
        String second = howdah("multiply a.csv a.csv -o c2.csv --detach").out().strip();
        await(first, State.FAILED);
        await(second, State.FAILED);

        JsonNode page =
                howdah("runs --json --job multiply --state failed --limit 1").json();
        assertThat(page.path("more").asBoolean()).isTrue();
        assertThat(page.at("/runs/0/id").asText()).isEqualTo(second);
        assertThat(page.at("/runs/0/cause").asText()).contains("a.csv", "oops");
        assertThat(howdah("runs --job multiply --state failed --offset 1").out())
                .contains(first, "failed at load")
                .doesNotContain(second);
        assertThat(runs().list(new RunFilter(null, State.KILLED, null), 0, 10).items())
                .isEmpty();
        assertThat(server.client().run("kill", first).err()).contains("is failed, so there is nothing to kill");

        Files.writeString(a, "0,0,2\n");
        assertThat(howdah("rerun " + first).out()).contains("from its start");
        await(first, State.SUCCEEDED);
        assertThat(directory.resolve("c1.csv")).hasContent("0,0,4");
    }

    @Test
    void anUnknownIdGetsOneMessageWithoutTheSecret() throws Exception {
        Howdah.Result result = server.client().run("status", "0009999-200301000000000-howdah-W");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err())
                .hasLineCount(1)
                .contains("does not know this id")
                .doesNotContain(secret());
    }

    private static void suspendAfterMoreSteps(String id) throws Exception {
        int before = steps(id);
        Howdah.await("two more steps", () -> steps(id) >= before + 2);
        new Controls(oozie()).suspend(id);
    }

    private static int steps(String id) throws Exception {
        return REPORTS.of(runs().row(id)).path("history").size();
    }

    private static void await(String id, State state) throws Exception {
        Oozie oozie = oozie();
        Howdah.await(id + " to end", () -> oozie.hasEnded(id));
        assertThat(runs().row(id).run().state()).as(runs().cause(id).orElse("")).isEqualTo(state);
    }

    private static String secret() {
        return server.url().split("/")[3];
    }

    private static Runs runs() {
        return new Runs(oozie());
    }
}
