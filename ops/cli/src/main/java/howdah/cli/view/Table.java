package howdah.cli.view;

import java.io.PrintWriter;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Rows in aligned columns. No cell is wrapped or cut, so ids and paths can be copied. */
public final class Table {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("EEE uuuu-MM-dd HH:mm", Locale.US);

    private final List<List<String>> rows = new ArrayList<>();

    public Table add(@Nullable Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> cell == null ? "" : plain(cell.toString()))
                .toList());
        return this;
    }

    /** Adds a name and a value, if there is a value. */
    Table addIfSet(String name, @Nullable Object value) {
        return value == null || value.toString().isEmpty() ? this : add(name, value);
    }

    public void print(PrintWriter out) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            // A row's last cell may run on without widening its column.
            for (int i = 0; i < row.size() - 1; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                line.append(row.get(i))
                        .append(" ".repeat(Math.max(0, widths[i] - row.get(i).length()) + 2));
            }
            out.println(line.toString().stripTrailing());
        }
    }

    public static String time(Instant time, ZoneId zone) {
        return TIME.format(time.atZone(zone));
    }

    public static String utc(@Nullable Instant time) {
        return time == null ? "" : time(time, ZoneOffset.UTC);
    }

    /** The two largest units, such as 3m 05s. */
    static String duration(long seconds) {
        long minutes = seconds / 60;
        long hours = minutes / 60;
        if (minutes == 0) {
            return seconds + "s";
        }
        if (hours == 0) {
            return String.format(Locale.ROOT, "%dm %02ds", minutes, seconds % 60);
        }
        return hours < 24
                ? String.format(Locale.ROOT, "%dh %02dm", hours, minutes % 60)
                : String.format(Locale.ROOT, "%dd %02dh", hours / 24, hours % 24);
    }

    /** A local path as its owner wrote it. */
    public static String path(String uri) {
        return uri.replaceFirst("^file:(//)?(?=/)", "");
    }

    /** Paths and messages may come from other users, so nothing in them may steer the terminal. */
    public static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
