package howdah.client;

import howdah.math.Refusal;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.apache.oozie.client.rest.RestConstants;

/**
 * What an operator can do to a run, a schedule or a period. Each method returns a sentence that says what it did. Oozie
 * ignores an order that does not fit the job's state; here that is a {@link Refusal}.
 */
public final class Controls {
    /** Their numbers travel in a URL. */
    private static final int MOST_PERIODS = 200;

    private final Oozie oozie;
    private final Runs runs;
    private final Schedules schedules;

    public Controls(Oozie oozie) {
        this.oozie = oozie;
        this.runs = new Runs(oozie);
        this.schedules = new Schedules(oozie);
    }

    public String kill(String id) throws IOException {
        State state = state(id);
        require(!state.ended(), id, state, "there is nothing to kill");
        if (Id.kindOf(id) == Id.PERIOD) {
            oozie.order(
                    client -> client.kill(Id.scheduleOf(id), RestConstants.JOB_COORD_SCOPE_ACTION, Id.numberOf(id)));
        } else {
            oozie.order(client -> client.kill(id));
        }
        return "Killed " + id + ".";
    }

    public String suspend(String id) throws IOException {
        String job = jobOf(id);
        State state = state(job);
        require(state == State.RUNNING || state == State.SUSPENDED, job, state, "it cannot be suspended");
        if (Id.kindOf(job) == Id.SCHEDULE) {
            oozie.order(client -> client.suspend(job));
        }
        // Oozie leaves a sub-workflow running. Going from the top down misses none: a suspended round starts no other.
        for (String run : runsOf(job)) {
            for (Optional<String> next = Optional.of(run); next.isPresent(); ) {
                String workflow = next.get();
                oozie.order(client -> client.suspend(workflow));
                next = Branch.child(runs.workflow(workflow));
            }
        }
        return "Suspended " + job + ". A pass that is under way will finish, and no other will start.";
    }

    public String resume(String id) throws IOException {
        String job = jobOf(id);
        State state = state(job);
        require(!state.ended(), job, state, "it can only be rerun");
        // The deepest first, so that the whole is suspended until all of it has been told.
        Deque<String> held = new ArrayDeque<>();
        for (String run : runsOf(job)) {
            Branch.of(oozie, runs.workflow(run)).workflows().stream()
                    .filter(workflow -> workflow.getStatus() == WorkflowJob.Status.SUSPENDED)
                    .forEach(workflow -> held.push(workflow.getId()));
        }
        if (Id.kindOf(job) == Id.SCHEDULE && state == State.SUSPENDED) {
            held.add(job);
        }
        require(!held.isEmpty(), job, state, "there is nothing to resume");
        for (String suspended : held) {
            oozie.order(client -> client.resume(suspended));
        }
        return "Resumed " + job + ".";
    }

    /** Runs a run or a period again, or every period of a schedule that failed, was killed or timed out. */
    public String rerun(String id, Reports reports) throws IOException {
        return switch (Id.kindOf(id)) {
            case RUN -> rerunRun(id, reports);
            case PERIOD -> rerunPeriod(id);
            case SCHEDULE -> rerunSchedule(id);
        };
    }

    private String rerunRun(String id, Reports reports) throws IOException {
        WorkflowJob job = runs.workflow(id);
        RunRow row = runs.row(job);
        String period = row.run().period();
        if (period != null) {
            return rerunPeriod(period);
        }
        State state = row.run().state();
        require(state == State.FAILED || state == State.KILLED, id, state, "only a failed or killed run can be rerun");
        // Oozie's own "failed nodes" mode would walk back down the old rounds, and fails on one that a kill has not
        // reached yet. A new loop needs none of them: its first step goes on from the last one committed.
        String finished = !reports.hasWork(row)
                ? ""
                : job.getActions().stream()
                        .filter(action -> action.getStatus() == WorkflowAction.Status.OK)
                        .filter(action -> List.of("java", Branch.SUB_WORKFLOW).contains(action.getType()))
                        .map(WorkflowAction::getName)
                        .collect(Collectors.joining(","));
        Properties conf = new Properties();
        conf.putAll(JobConf.read(job.getConf()).properties());
        conf.setProperty(OozieClient.RERUN_FAIL_NODES, "false");
        conf.setProperty(OozieClient.RERUN_SKIP_NODES, finished);
        oozie.order(client -> client.reRun(id, conf));
        return "Rerunning " + id + (finished.isEmpty() ? " from its start." : ", which keeps its finished passes.");
    }

    private String rerunPeriod(String id) throws IOException {
        State state = state(id);
        require(state.ended(), id, state, "it cannot be rerun yet");
        rerunPeriods(Id.scheduleOf(id), Id.numberOf(id));
        return "Rerunning the period " + id + " as a new run.";
    }

    private String rerunSchedule(String id) throws IOException {
        Page<Period> periods = schedules.unfinished(id, MOST_PERIODS);
        if (periods.items().isEmpty()) {
            throw new Refusal("No period of " + id + " has failed, been killed or timed out. To run one again all the"
                    + " same, name it: " + id + "@1 is the first.");
        }
        String numbers = periods.items().stream()
                .map(Period::number)
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining(","));
        rerunPeriods(id, numbers);
        return "Rerunning these periods of " + id + ": " + numbers + "."
                + (periods.more() ? " Repeat the command for the earlier ones." : "");
    }

    /**
     * Each period gets a new workflow, whose load takes over the files of the last one if the inputs are the same.
     * Oozie cleans nothing up: the old result must stay until publish replaces it.
     */
    private void rerunPeriods(String schedule, String numbers) throws IOException {
        oozie.order(client -> client.reRunCoord(schedule, RestConstants.JOB_COORD_SCOPE_ACTION, numbers, false, true));
    }

    private State state(String id) throws IOException {
        return switch (Id.kindOf(id)) {
            case RUN -> runs.row(id).run().state();
            case SCHEDULE -> schedules.get(id).state();
            case PERIOD -> schedules.period(id).state();
        };
    }

    /** The run itself, or those that a schedule has under way. */
    private List<String> runsOf(String job) throws IOException {
        return Id.kindOf(job) == Id.RUN
                ? List.of(job)
                : schedules.underWay(job, MOST_PERIODS).items().stream()
                        .map(Period::run)
                        .filter(Objects::nonNull)
                        .map(row -> row.run().id())
                        .toList();
    }

    /** Oozie suspends and resumes whole jobs only, so a period stands for its run. */
    private String jobOf(String id) throws IOException {
        if (Id.kindOf(id) != Id.PERIOD) {
            return id;
        }
        RunRow run = schedules.period(id).run();
        if (run == null) {
            throw new Refusal(id + " has no run yet. Name its schedule, " + Id.scheduleOf(id) + ", instead.");
        }
        return run.run().id();
    }

    private static void require(boolean fits, String id, State state, String consequence) {
        if (!fits) {
            throw new Refusal("The state of " + id + " is " + state + ", so " + consequence + ".");
        }
    }
}
