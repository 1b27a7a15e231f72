package howdah.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import howdah.io.points.PointSet;
import howdah.io.points.Result;
import howdah.io.points.Round;
import howdah.io.run.Action;
import howdah.io.run.Json;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Tool;

/**
 * Records the last step in the report. Then it either lets the next step start, or ends the loop with the markers
 * that the workflow's decisions read.
 */
public final class ConvergenceCheck extends Configured implements Tool {
    private static final String LOOP_DONE = "loop-done";
    private static final String NEEDS_ASSIGN = "needs-assign";
    private static final String DRAFT = "result-draft";

    public static void main(String[] args) throws IOException {
        Action.launch(new ConvergenceCheck(), args);
    }

    @Override
    public int run(String[] args) throws IOException {
        Run run = Run.open(getConf(), args);
        if (run.has(LOOP_DONE)) {
            return 0;
        }
        Round round = Round.read(run, Round.latest(run));
        record(run, round);
        run.fs().delete(run.path(Round.directory(round.step() - 1)), true);
        if (round.status() == Round.Status.GOING) {
            run.mark(Round.directory(round.step()) + "/" + Round.CHECKED);
            return 0;
        }
        if (run.settings().flag(Setting.LABELS) || !round.measured()) {
            run.mark(NEEDS_ASSIGN);
        } else if (!run.has(Run.RESULT)) {
            PointSet points = PointSet.read(run);
            Path draft = run.path(DRAFT);
            Result.write(run, points, round.centroids(points.space()), round.fit(), draft);
            FileUtil.rename(run.fs(), draft, run.path(Run.RESULT), Options.Rename.NONE);
        }
        run.mark(LOOP_DONE);
        return 0;
    }

    /** A check that was killed may have recorded this step already, so the history is cut back first. */
    private static void record(Run run, Round round) throws IOException {
        ObjectNode facts = Json.MAPPER.createObjectNode();
        facts.put("iterations", round.iterations());
        facts.put("steps", round.step());
        facts.put("converged", round.status() == Round.Status.CONVERGED);
        ArrayNode history = facts.putArray("history");
        for (JsonNode entry : run.report().read().path("history")) {
            if (entry.path("step").asInt() < round.step()) {
                history.add(entry);
            }
        }
        int iteration = round.iterations() - round.history().length;
        for (double[] entry : round.history()) {
            history.addObject()
                    .put("iteration", ++iteration)
                    .put("step", round.step())
                    .put("sse", entry[0])
                    .put("shift", entry[1]);
        }
        run.report().note(facts);
    }
}
