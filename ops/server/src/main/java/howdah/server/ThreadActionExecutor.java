package howdah.server;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.oozie.action.ActionExecutor;
import org.apache.oozie.action.ActionExecutorException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.util.XmlUtils;
import org.jdom.Element;
import org.jdom.JDOMException;

/** Runs {@code java} actions on threads of this JVM, where stock Oozie starts a YARN launcher for each. */
public final class ThreadActionExecutor extends ActionExecutor {
    private static final String RUNNING = "RUNNING";
    private static final String SUCCEEDED = "SUCCEEDED";
    private static final String FAILED = "FAILED";

    /** Oozie makes a new executor for every call, so the state is static. */
    private static final Map<String, ActionThread> THREADS = new ConcurrentHashMap<>();

    private static volatile Configuration site = new Configuration(false);

    public ThreadActionExecutor() {
        super("java");
    }

    static void use(Configuration hadoop) {
        site = hadoop;
    }

    @Override
    public void start(Context context, WorkflowAction action) throws ActionExecutorException {
        launch(action);
        context.setStartData(action.getId(), "local", "-");
        context.setExternalStatus(RUNNING);
    }

    @Override
    public void check(Context context, WorkflowAction action) throws ActionExecutorException {
        ActionThread thread = THREADS.get(action.getId());
        if (thread == null) {
            // The server was restarted. Every jar can safely run again.
            launch(action);
        } else if (thread.isFinished()) {
            THREADS.remove(action.getId());
            thread.problem().ifPresent(problem -> context.setErrorInfo("JA018", problem));
            context.setExecutionData(thread.problem().isPresent() ? FAILED : SUCCEEDED, null);
        }
    }

    @Override
    public void end(Context context, WorkflowAction action) {
        WorkflowAction.Status status =
                SUCCEEDED.equals(action.getExternalStatus()) ? WorkflowAction.Status.OK : WorkflowAction.Status.ERROR;
        context.setEndData(status, getActionSignal(status));
    }

    @Override
    public void kill(Context context, WorkflowAction action) {
        ActionThread thread = THREADS.remove(action.getId());
        if (thread != null) {
            thread.interrupt();
        }
        context.setEndData(WorkflowAction.Status.KILLED, getActionSignal(WorkflowAction.Status.KILLED));
    }

    @Override
    public boolean isCompleted(String externalStatus) {
        return !RUNNING.equals(externalStatus);
    }

    private void launch(WorkflowAction action) throws ActionExecutorException {
        try {
            Element java = XmlUtils.parseXml(action.getConf());
            List<?> args = java.getChildren("arg", java.getNamespace());
            ActionThread thread = new ActionThread(
                    action.getId(),
                    java.getChildTextTrim("main-class", java.getNamespace()),
                    args.stream().map(arg -> ((Element) arg).getText()).toList(),
                    site);
            THREADS.put(action.getId(), thread);
            thread.start();
        } catch (JDOMException malformed) {
            throw convertException(malformed);
        }
    }
}
