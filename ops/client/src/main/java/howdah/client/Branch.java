package howdah.client;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;

/**
 * A run's workflow and the rounds nested in it, down to the one that is running or that the run stopped in. The tree
 * of rounds may hold thousands, but a branch is as short as the tree is deep.
 */
record Branch(List<WorkflowJob> workflows) {
    static final String SUB_WORKFLOW = "sub-workflow";

    static Branch of(Oozie oozie, WorkflowJob top) throws IOException {
        List<WorkflowJob> workflows = new ArrayList<>(List.of(top));
        for (Optional<String> child = child(top); child.isPresent(); ) {
            String id = child.get();
            WorkflowJob round = oozie.call(client -> client.getJobInfo(id));
            workflows.add(round);
            child = child(round);
        }
        return new Branch(workflows);
    }

    /** The action that the workflow is at, or stopped at. Our workflows have no forks, so there is one at most. */
    static Optional<WorkflowAction> current(WorkflowJob job) {
        return job.getActions().stream()
                .filter(action -> action.getStatus() != WorkflowAction.Status.OK && !isKillNode(action))
                .findFirst();
    }

    /** Oozie calls a workflow that reaches its kill node KILLED, like one that someone stopped. */
    static State state(WorkflowJob job) {
        return job.getStatus() == WorkflowJob.Status.KILLED
                        && job.getActions().stream().anyMatch(Branch::isKillNode)
                ? State.FAILED
                : State.of(job.getStatus().name());
    }

    WorkflowJob deepest() {
        return workflows.get(workflows.size() - 1);
    }

    /** The deepest error. A round passes only its status up, never a message. */
    Optional<String> cause() {
        for (int depth = workflows.size() - 1; depth >= 0; depth--) {
            Optional<String> message = current(workflows.get(depth))
                    .map(WorkflowAction::getErrorMessage)
                    .filter(text -> !text.isBlank());
            if (message.isPresent()) {
                return message.map(Branch::plain);
            }
        }
        if (state(workflows.get(0)) != State.FAILED) {
            return Optional.empty();
        }
        WorkflowJob job = deepest();
        return Optional.of(
                state(job) == State.KILLED
                        ? "Someone killed one of its rounds, " + job.getId() + "."
                        : current(job).map(WorkflowAction::getName).orElse("The workflow")
                                + " ended without a message. Its launcher may have been killed or lost: see howdah logs "
                                + workflows.get(0).getId() + ".");
    }

    /** Without the class names that Oozie's launcher puts before our own messages. */
    private static String plain(String message) {
        return Oozie.hideSecret(message.replaceFirst("^(JA\\d+: )?(howdah(\\.\\w+)+: )+", ""));
    }

    private static boolean isKillNode(WorkflowAction action) {
        return action.getType().equals(":KILL:");
    }

    static Optional<String> child(WorkflowJob job) {
        return current(job)
                .filter(action -> action.getType().equals(SUB_WORKFLOW))
                .map(WorkflowAction::getExternalId);
    }
}
