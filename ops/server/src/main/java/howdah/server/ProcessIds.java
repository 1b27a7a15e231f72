package howdah.server;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The id of a workflow that runs inside one command names that command's process, so others can tell if it lives. */
public final class ProcessIds {
    private static final Pattern WORKFLOW_ID = Pattern.compile(".*-p(\\d{1,9})-W");

    private ProcessIds() {}

    static String systemId() {
        return "p" + ProcessHandle.current().pid();
    }

    /** True if another process on this machine is still running the workflow. */
    public static boolean isAlive(String workflowId) {
        Matcher id = WORKFLOW_ID.matcher(workflowId);
        // Process ids are used again, so the process must also be a Howdah command.
        return id.matches()
                && ProcessHandle.of(Long.parseLong(id.group(1)))
                        .filter(process -> !process.equals(ProcessHandle.current()))
                        .flatMap(process -> process.info().commandLine())
                        .filter(command -> command.contains("-Dhowdah.home="))
                        .isPresent();
    }
}
