package howdah.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import howdah.cli.view.RunView;
import howdah.cli.view.ScheduleView;
import howdah.client.Oozie;
import howdah.client.Page;
import howdah.client.Period;
import howdah.client.RunFilter;
import howdah.client.RunRow;
import howdah.client.Runs;
import howdah.client.Schedule;
import howdah.client.Schedules;
import howdah.client.State;
import howdah.io.settings.JobType;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        name = "runs",
        description = "List the latest runs, with the cause of each failure, and what the active schedules wait for.",
        footer = {
            "",
            "Examples:",
            "  howdah runs",
            "  howdah runs --job kmeans --state failed --limit 100 --json",
            "  howdah runs --schedules"
        })
final class RunsCommand implements Callable<Integer> {
    /** No more than a coordinator's throttle can wait at once, and Oozie caps that at 500. */
    private static final int MOST_WAITING = 500;

    @Option(names = "--job", paramLabel = "JOB", description = "Only multiply, kmeans or assign.")
    @Nullable
    JobType job;

    @Option(
            names = "--state",
            paramLabel = "STATE",
            description = "Only runs that are queued, running, suspended, succeeded, failed or killed.")
    @Nullable
    State state;

    @Option(names = "--user", paramLabel = "NAME", description = "Only this user's runs.")
    @Nullable
    String user;

    @Option(names = "--schedules", description = "List every schedule, also the finished ones, and no runs.")
    boolean onlySchedules;

    @Mixin
    Paging paging;

    @Mixin
    Answer answer;

    record ListedRun(@JsonUnwrapped RunRow row, @Nullable String cause) {}

    record ListedSchedule(@JsonUnwrapped Schedule schedule, List<Period> waiting) {}

    record Listing(List<ListedRun> runs, List<ListedSchedule> schedules, boolean more) {}

    @Override
    public Integer call() throws IOException {
        RunFilter filter = filter();
        Oozie oozie = answer.oozie();
        Runs runs = new Runs(oozie);
        Schedules schedules = new Schedules(oozie);
        Page<RunRow> rows =
                onlySchedules ? new Page<>(List.of(), false) : runs.list(filter, paging.offset, paging.limit);
        Page<Schedule> shown = new Page<>(List.of(), false);
        if (onlySchedules) {
            shown = schedules.list(paging.offset, paging.limit);
        } else if (filter.equals(RunFilter.ALL) && paging.offset == 0) {
            shown = new Page<>(schedules.active(), false);
        }
        Map<String, String> causes = runs.causes(rows.items());
        Map<String, List<Period>> waiting = new HashMap<>();
        List<ListedSchedule> listed = new ArrayList<>();
        for (Schedule schedule : shown.items()) {
            List<Period> overdue = schedules.waiting(schedule.id(), MOST_WAITING).items().stream()
                    .filter(period -> period.state() == State.WAITING
                            && !period.waitingFor().isEmpty())
                    .toList();
            waiting.put(schedule.id(), overdue);
            listed.add(new ListedSchedule(schedule, overdue));
        }
        Listing listing = new Listing(
                rows.items().stream()
                        .map(row -> new ListedRun(row, causes.get(row.run().id())))
                        .toList(),
                listed,
                rows.more() || shown.more());
        return answer.give(listing, out -> {
            if (!listed.isEmpty()) {
                ScheduleView.list(
                        out, listed.stream().map(ListedSchedule::schedule).toList(), waiting);
                out.println();
            }
            if (!rows.items().isEmpty()) {
                RunView.list(out, rows.items(), causes);
            } else if (!onlySchedules || listed.isEmpty()) {
                out.println(onlySchedules ? "No schedules." : "No runs.");
            }
            paging.hint(out, listing.more());
        });
    }

    private RunFilter filter() {
        try {
            RunFilter filter = new RunFilter(job, state, user);
            if (onlySchedules && !filter.equals(RunFilter.ALL)) {
                throw new Refusal("--job, --state and --user choose among runs, so they do not go with --schedules.");
            }
            return filter;
        } catch (Refusal bad) {
            throw new ParameterException(answer.commandLine(), bad.getMessage(), bad);
        }
    }
}
