package howdah.server;

import java.io.IOException;
import org.apache.oozie.DagEngine;
import org.apache.oozie.DagEngineException;
import org.apache.oozie.WorkflowJobBean;
import org.apache.oozie.client.WorkflowJob;
import org.apache.oozie.command.wf.StartXCommand;
import org.apache.oozie.executor.jpa.JPAExecutorException;
import org.apache.oozie.executor.jpa.WorkflowActionQueryExecutor;
import org.apache.oozie.executor.jpa.WorkflowActionQueryExecutor.WorkflowActionQuery;
import org.apache.oozie.service.CallableQueueService;
import org.apache.oozie.service.DagEngineService;
import org.apache.oozie.service.Services;

/** What a server must do after a restart, beyond Oozie's own recovery. */
final class Restart {
    private Restart() {}

    static void carryOn() throws IOException {
        try {
            startRounds();
            checkActions();
        } catch (JPAExecutorException | DagEngineException unreadable) {
            throw new IOException("Cannot read the server's database: " + unreadable.getMessage(), unreadable);
        }
    }

    /** Oozie submits a sub-workflow and then starts it. If it stops between the two, the parent would wait for ever. */
    private static void startRounds() throws DagEngineException {
        DagEngine engine = Services.get().get(DagEngineService.class).getDagEngine(System.getProperty("user.name"));
        for (WorkflowJobBean unstarted :
                engine.getJobs("status=PREP", 1, Integer.MAX_VALUE).getWorkflows()) {
            String parent = unstarted.getParentId();
            if (parent != null
                    && parent.endsWith("-W")
                    && engine.getJob(parent).getStatus() == WorkflowJob.Status.RUNNING) {
                Services.get().get(CallableQueueService.class).queue(new StartXCommand(unstarted.getId()));
            }
        }
    }

    /** Oozie would get to the actions that were cut off only after its check delay. */
    private static void checkActions() throws JPAExecutorException {
        WorkflowActionQueryExecutor.getInstance()
                .getList(WorkflowActionQuery.GET_RUNNING_ACTIONS, 0)
                .forEach(action -> Callbacks.check(action.getId()));
    }
}
