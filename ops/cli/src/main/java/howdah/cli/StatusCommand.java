package howdah.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import howdah.cli.view.RunView;
import howdah.cli.view.ScheduleView;
import howdah.client.Id;
import howdah.client.Oozie;
import howdah.client.Page;
import howdah.client.Period;
import howdah.client.Reports;
import howdah.client.RunDetail;
import howdah.client.Runs;
import howdah.client.Schedule;
import howdah.client.Schedules;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "status",
        description = {
            "Show where a run is and why it failed, or a schedule's periods and the paths that they wait for.",
            "It exits 0 whatever the state."
        },
        footer = {
            "",
            "Examples:",
            "  howdah status 0000004-270102163000123-oozie-ann-W --json",
            "  howdah status 0000002-270102163000123-oozie-ann-C --limit 90"
        })
final class StatusCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = Order.ID_HELP)
    String id;

    @Mixin
    Paging paging;

    @Mixin
    Answer answer;

    record PeriodStatus(
            @JsonUnwrapped Period period, @Nullable String cause) {
        static PeriodStatus of(Period period, Map<String, String> causes) {
            return new PeriodStatus(
                    period,
                    period.run() == null ? null : causes.get(period.run().run().id()));
        }
    }

    record ScheduleStatus(@JsonUnwrapped Schedule schedule, List<PeriodStatus> periods, boolean more) {}

    @Override
    public Integer call() throws IOException {
        Oozie oozie = answer.oozie();
        return switch (Id.kindOf(id)) {
            case RUN -> showRun(oozie);
            case SCHEDULE -> showSchedule(oozie);
            case PERIOD -> showPeriod(oozie);
        };
    }

    private int showRun(Oozie oozie) throws IOException {
        RunDetail detail = new Runs(oozie).detail(id, new Reports(Installation.hadoop()));
        return answer.give(detail, out -> RunView.detail(out, detail));
    }

    private int showSchedule(Oozie oozie) throws IOException {
        Schedules schedules = new Schedules(oozie);
        Schedule schedule = schedules.get(id);
        Page<Period> page = schedules.periods(id, paging.offset, paging.limit);
        Map<String, String> causes = causes(oozie, page.items());
        List<PeriodStatus> periods = page.items().stream()
                .map(period -> PeriodStatus.of(period, causes))
                .toList();
        return answer.give(new ScheduleStatus(schedule, periods, page.more()), out -> {
            ScheduleView.detail(out, schedule);
            out.println();
            if (periods.isEmpty()) {
                out.println("No periods. Oozie creates each shortly before its time.");
            } else {
                ScheduleView.periods(out, page.items(), causes);
            }
            paging.hint(out, page.more());
        });
    }

    private int showPeriod(Oozie oozie) throws IOException {
        Period period = new Schedules(oozie).period(id);
        Map<String, String> causes = causes(oozie, List.of(period));
        return answer.give(PeriodStatus.of(period, causes), out -> ScheduleView.periods(out, List.of(period), causes));
    }

    private static Map<String, String> causes(Oozie oozie, List<Period> periods) throws IOException {
        return new Runs(oozie)
                .causes(periods.stream()
                        .map(Period::run)
                        .filter(Objects::nonNull)
                        .toList());
    }
}
