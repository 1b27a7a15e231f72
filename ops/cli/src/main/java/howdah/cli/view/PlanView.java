package howdah.cli.view;

import howdah.cli.schedule.Plan;
import howdah.cli.schedule.Timetable;
import java.io.PrintWriter;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The first periods of a new schedule, so that a wrong time or path shows at once. */
public final class PlanView {
    private PlanView() {}

    public static void print(PrintWriter out, Timetable table, Plan.Preview preview) {
        if (preview.backfill() > 0) {
            out.println();
            out.println("Due already, and run oldest first as their input is complete: " + preview.backfill() + ".");
            turns(out, table, preview.due());
        }
        if (!preview.next().isEmpty()) {
            out.println();
            out.println("Next runs:");
            turns(out, table, preview.next());
        }
        if (preview.sharedOutput()) {
            out.println();
            out.println("Some periods have the same output, and the later replaces the earlier. To keep each, put"
                    + " ${YEAR}, ${MONTH}, ${DAY}, ${HOUR} or ${MINUTE} in OUT, inside single quotes.");
        }
        if (table.unit() == Timetable.Unit.CRON && !table.zone().equals(ZoneOffset.UTC)) {
            out.println();
            out.println("Cron is read in UTC. To keep a local hour all year, use an interval such as --every 1d.");
        }
    }

    private static void turns(PrintWriter out, Timetable table, List<Plan.Turn> turns) {
        Table rows = new Table();
        for (Plan.Turn turn : turns) {
            List<String> cells = new ArrayList<>(List.of("  " + Table.utc(turn.time()) + " UTC"));
            if (!table.zone().equals(ZoneOffset.UTC)) {
                cells.add(Table.time(turn.time(), table.zone()) + " " + table.zone());
            }
            if (!turn.waitsFor().isEmpty()) {
                cells.add("needs " + turn.waitsFor().stream().map(Table::path).collect(Collectors.joining(" and ")));
            }
            cells.add("writes " + Table.path(turn.output()));
            rows.add(cells.toArray());
        }
        rows.print(out);
    }
}
