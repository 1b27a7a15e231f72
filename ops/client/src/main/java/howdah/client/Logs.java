package howdah.client;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;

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
                        ? new Logs(text(oozie, id), List.of())
                        : ofRun(oozie, run.run().id());
            }
        };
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
