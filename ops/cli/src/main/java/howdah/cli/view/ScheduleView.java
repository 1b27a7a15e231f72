package howdah.cli.view;

import howdah.client.Period;
import howdah.client.RunRow;
import howdah.client.Schedule;
import howdah.client.State;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Schedules as a list, and one schedule with its periods. */
public final class ScheduleView {
    private ScheduleView() {}

    /** Prints a table of schedules. {@code waiting} holds each one's overdue periods, latest first, by its id. */
    public static void list(PrintWriter out, List<Schedule> schedules, Map<String, List<Period>> waiting) {
        Table table = new Table().add("SCHEDULE", "JOB", "STATE", "EVERY", "UNTIL (UTC)", "OUTPUT");
        for (Schedule schedule : schedules) {
            table.add(
                    schedule.id(),
                    schedule.job().key(),
                    schedule.state(),
                    schedule.every(),
                    Table.utc(schedule.end()),
                    Table.path(schedule.output()));
            List<Period> periods = waiting.getOrDefault(schedule.id(), List.of());
            if (!periods.isEmpty()) {
                String others = periods.size() == 1 ? "" : " (and " + (periods.size() - 1) + " later)";
                Period oldest = periods.get(periods.size() - 1);
                table.add("    " + Table.utc(oldest.time()) + others + " " + needs(oldest));
            }
        }
        table.print(out);
    }

    public static void detail(PrintWriter out, Schedule schedule) {
        Table facts = new Table()
                .add("schedule", schedule.id())
                .add("job", schedule.job().key())
                .add("state", schedule.state())
                .add("every", schedule.every() + " (" + schedule.timezone() + ")")
                .add("from", Table.utc(schedule.start()) + " UTC")
                .add("until", Table.utc(schedule.end()) + " UTC")
                .addIfSet("bundle", schedule.bundle());
        schedule.inputs().forEach((name, path) -> facts.add(name, Table.path(path)));
        facts.add("output", Table.path(schedule.output())).print(out);
    }

    /** Prints a table of periods. {@code causes} says, by id, why each failed run failed. */
    public static void periods(PrintWriter out, List<Period> periods, Map<String, String> causes) {
        Table table = new Table().add("PERIOD", "TIME (UTC)", "STATE", "LATE", "TOOK", "RUN");
        for (Period period : periods) {
            RunRow row = period.run();
            table.add(
                    period.id(),
                    Table.utc(period.time()),
                    period.state(),
                    period.state() == State.UPCOMING ? "" : Table.duration(period.lateSeconds()),
                    row == null ? "" : Table.duration(row.run().seconds()),
                    row == null ? "" : row.run().id());
            if (!period.waitingFor().isEmpty()) {
                table.add("    " + needs(period));
            }
            String problem = row == null ? period.error() : causes.get(row.run().id());
            if (problem != null) {
                table.add("    " + problem);
            }
        }
        table.print(out);
    }

    private static String needs(Period period) {
        return "needs " + period.waitingFor().stream().map(Table::path).collect(Collectors.joining(" and "));
    }
}
