package howdah.dashboard;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import howdah.client.Controls;
import howdah.client.Logs;
import howdah.client.Oozie;
import howdah.client.Page;
import howdah.client.Period;
import howdah.client.Reports;
import howdah.client.RunDetail;
import howdah.client.RunRow;
import howdah.client.Runs;
import howdah.client.Schedule;
import howdah.client.Schedules;
import howdah.client.State;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What the API answers: the client's records, each with the figures of its report. */
final class Views {
    record RunItem(@JsonUnwrapped RunRow row, @JsonUnwrapped Figures figures) {}

    record RunList(List<RunItem> runs, boolean more) {}

    record PeriodItem(
            @JsonUnwrapped Period period,
            @JsonUnwrapped @Nullable Figures figures) {}

    /** A schedule with its latest periods, and apart from them those that wait, which may be far older. */
    record ScheduleItem(
            @JsonUnwrapped Schedule schedule, List<PeriodItem> periods, boolean more, List<Period> waiting) {}

    record ScheduleList(List<ScheduleItem> schedules, boolean more) {}

    private final Oozie oozie;
    private final Configuration conf;
    private final Runs runs;
    private final Schedules schedules;
    private final Reports reports;
    private final Health health;

    Views(Oozie oozie, Configuration conf) {
        this.oozie = oozie;
        this.conf = conf;
        runs = new Runs(oozie);
        schedules = new Schedules(oozie);
        reports = new Reports(conf);
        health = new Health(runs, schedules, reports, new ConcurrentHashMap<>());
    }

    Health health() {
        return health;
    }

    Controls controls() {
        return new Controls(oozie);
    }

    String rerun(String id) throws IOException {
        return controls().rerun(id, reports);
    }

    Logs logs(String id) throws IOException {
        return Logs.of(oozie, id);
    }

    RunList runs(Query query) throws IOException {
        Page<RunRow> page = runs.list(query.filter(), query.offset(), query.limit(50));
        List<RunItem> items = new ArrayList<>();
        for (RunRow row : page.items()) {
            items.add(new RunItem(row, Figures.of(row, reports)));
        }
        return new RunList(items, page.more());
    }

    RunDetail run(String id) throws IOException {
        RunDetail detail = runs.detail(id, reports);
        ((ObjectNode) detail.report()).remove(Clusters.BULKY_KEYS);
        return detail;
    }

    String report(String id) throws IOException {
        RunRow row = runs.row(id);
        if (row.run().state() != State.SUCCEEDED || !reports.of(row).has("workflowId")) {
            throw new Refusal("The result of " + id + " is not there: the run has not succeeded, or its output has"
                    + " been replaced or removed.");
        }
        return HtmlReport.of(new Path(row.output()), conf);
    }

    ScheduleList schedules(Query query) throws IOException {
        Page<Schedule> page = schedules.list(query.offset(), query.limit(10));
        List<ScheduleItem> items = new ArrayList<>();
        for (Schedule schedule : page.items()) {
            items.add(item(schedule, 0, 14));
        }
        return new ScheduleList(items, page.more());
    }

    ScheduleItem schedule(String id, Query query) throws IOException {
        return item(schedules.get(id), query.offset(), query.limit(60));
    }

    private ScheduleItem item(Schedule schedule, int offset, int limit) throws IOException {
        Page<Period> page = schedules.periods(schedule.id(), offset, limit);
        List<PeriodItem> periods = new ArrayList<>();
        for (Period period : page.items()) {
            RunRow run = period.run();
            periods.add(new PeriodItem(period, run == null ? null : Figures.of(run, reports)));
        }
        return new ScheduleItem(schedule, periods, page.more(), health.waiting(schedule));
    }
}
