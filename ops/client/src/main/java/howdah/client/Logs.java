package howdah.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.apache.oozie.client.rest.RestConstants;

/**
 * Oozie's log of a run, a schedule or a period. For a run, the log of the round that it is in or stopped in follows.
 *
 * @param applications on a cluster, the YARN applications that hold the jars' own logs
 */
public record Logs(String text, List<Application> applications) {
    /** A launcher or a MapReduce job, and the node that started it. */
    public record Application(String node, String id) {}

    public static Logs of(Oozie oozie, String id) throws IOException {
        return switch (Id.kindOf(id)) {
            case RUN -> ofRun(oozie, id);
            case SCHEDULE -> new Logs(text(oozie, new Schedules(oozie).get(id).id()), List.of());
            case PERIOD -> {
                RunRow run = new Schedules(oozie).period(id).run();
                yield run == null
                        ? ofWaiting(oozie, id)
                        : ofRun(oozie, run.run().id());
            }
        };
    }

    /** A period without a run has only its lines in the schedule's log. */
    private static Logs ofWaiting(Oozie oozie, String period) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        oozie.order(client -> client.getJobLog(
                Id.scheduleOf(period),
                RestConstants.JOB_LOG_ACTION,
                Id.numberOf(period),
                new PrintStream(text, true, UTF_8)));
        return new Logs(Oozie.hideSecret(text.toString(UTF_8)), List.of());
    }

    private static Logs ofRun(Oozie oozie, String id) throws IOException {
        WorkflowJob top = new Runs(oozie).workflow(id);
        WorkflowJob round = Branch.of(oozie, top).deepest();
        StringBuilder text = new StringBuilder();
        List<Application> applications = new ArrayList<>();
        for (WorkflowJob job : round.getId().equals(id) ? List.of(top) : List.of(top, round)) {
            text.append(text(oozie, job.getId()));
            for (WorkflowAction action : job.getActions()) {
                Graph.applications(action).forEach(yarn -> applications.add(new Application(action.getName(), yarn)));
            }
        }
        return new Logs(text.toString(), applications);
    }

    private static String text(Oozie oozie, String id) throws IOException {
        return Oozie.hideSecret(oozie.call(client -> client.getJobLog(id)));
    }
}
