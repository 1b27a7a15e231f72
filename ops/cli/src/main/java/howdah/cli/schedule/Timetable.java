package howdah.cli.schedule;

import howdah.client.Times;
import howdah.math.Refusal;
import java.text.ParseException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.oozie.CoordinatorJobBean;
import org.apache.oozie.command.coord.CoordCommandUtils;

/**
 * When a schedule's periods fall.
 *
 * @param every a count of the unit, or a cron expression
 * @param end no period is at or after it
 */
public record Timetable(String every, Unit unit, ZoneId zone, Instant start, Instant end) {
    /** The units of a coordinator's frequency. */
    public enum Unit {
        MINUTES,
        DAYS,
        MONTHS,
        CRON
    }

    private static final Pattern INTERVAL = Pattern.compile("([1-9]\\d{0,4})(m|h|d|w|mo)");
    private static final int SHORTEST_MINUTES = 5;

    /** Reads the flags. A time without an offset is in the zone. */
    public static Timetable of(String every, String timezone, String start, String end) {
        ZoneId zone = zone(timezone);
        Instant first = time("--start", start, zone);
        Instant last = time("--end", end, zone);
        Matcher interval = INTERVAL.matcher(every);
        Timetable table;
        if (interval.matches()) {
            int count = Integer.parseInt(interval.group(1));
            table = switch (interval.group(2)) {
                case "mo" -> new Timetable(interval.group(1), Unit.MONTHS, zone, first, last);
                case "w" -> new Timetable(Integer.toString(7 * count), Unit.DAYS, zone, first, last);
                case "d" -> new Timetable(interval.group(1), Unit.DAYS, zone, first, last);
                default -> new Timetable(Long.toString(minutes("--every", every)), Unit.MINUTES, zone, first, last);
            };
        } else if (every.strip().split("\\s+", -1).length == 5) {
            table = new Timetable(every.strip().replaceAll("\\s+", " "), Unit.CRON, zone, first, last);
        } else {
            throw new Refusal("--every is '" + every + "', but must be an interval (30m, 6h, 1d, 2w, 1mo) or five cron"
                    + " fields in quotes, such as '30 2 * * MON-FRI'.");
        }
        table.check();
        return table;
    }

    /** Reads a length of time such as 90m, 6h or 3d. */
    public static long minutes(String flag, String text) {
        Matcher length = INTERVAL.matcher(text);
        if (!length.matches() || length.group(2).equals("mo")) {
            throw new Refusal(flag + " is '" + text + "', but must be a length of time such as 90m, 6h or 3d.");
        }
        return Long.parseLong(length.group(1))
                * switch (length.group(2)) {
                    case "m" -> 1;
                    case "h" -> 60;
                    case "d" -> 24 * 60;
                    default -> 7 * 24 * 60;
                };
    }

    /** Every period's time, by Oozie's own rules. */
    public Stream<Instant> times() {
        Stream<Instant> times = unit == Unit.CRON
                ? Stream.iterate(after(start.minusSeconds(60)), this::after)
                : Stream.iterate(0, turn -> turn + 1).map(this::time);
        return times.takeWhile(end::isAfter);
    }

    /** The coordinator's parameters. */
    public Map<String, String> parameters() {
        return Map.of(
                "every", every,
                "unit", unit.name().toLowerCase(Locale.ROOT),
                "timezone", TimeZone.getTimeZone(zone).getID(),
                "start", Times.forOozie(start),
                "end", Times.forOozie(end));
    }

    private void check() {
        if (unit == Unit.MINUTES && Integer.parseInt(every) < SHORTEST_MINUTES) {
            throw new Refusal("Oozie takes no interval under 5 minutes. Use cron: --every '*/" + every + " * * * *'.");
        }
        // Oozie counts weekdays from Sunday = 1, and Unix from Monday = 1: a number would be off by a day, silently.
        if (unit == Unit.CRON && every.matches("(\\S+ ){4}(\\S*[,-])?\\d\\S*")) {
            throw new Refusal("Name the days of the week in '" + every + "', as in MON-FRI. Oozie numbers them"
                    + " differently from Unix cron.");
        }
        if (times().findAny().isEmpty()) {
            throw new Refusal("No period falls from " + Times.forOozie(start) + " to just before " + Times.forOozie(end)
                    + ". Check --start, --end and --every.");
        }
    }

    /** With the calendar that Oozie uses, which differs from java.time in the hour that a clock change repeats. */
    @SuppressWarnings("JavaUtilDate")
    private Instant time(int turn) {
        Calendar time = GregorianCalendar.from(start.atZone(zone));
        int field =
                switch (unit) {
                    case MONTHS -> Calendar.MONTH;
                    case DAYS -> Calendar.DAY_OF_MONTH;
                    default -> Calendar.MINUTE;
                };
        time.add(field, turn * Integer.parseInt(every));
        return time.toInstant();
    }

    private Instant after(Instant time) {
        CoordinatorJobBean job = new CoordinatorJobBean();
        job.setFrequency(every);
        try {
            Date next = CoordCommandUtils.getNextValidActionTimeForCronFrequency(Date.from(time), job);
            return next == null ? end : next.toInstant();
        } catch (ParseException | RuntimeException malformed) {
            throw new Refusal("--every is '" + every + "', which is not cron (minute, hour, day, month, weekday): "
                    + malformed.getMessage());
        }
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name).normalized();
        } catch (DateTimeException unknown) {
            throw new Refusal("--timezone is '" + name + "', but must be a zone such as UTC or Europe/Berlin.");
        }
    }

    private static Instant time(String flag, String text, ZoneId zone) {
        if (text.equals("now")) {
            return Instant.now().truncatedTo(ChronoUnit.MINUTES);
        }
        String full = text.length() == "2027-01-31".length() ? text + "T00:00" : text.replace(' ', 'T');
        try {
            Instant time = full.matches(".*T.*[Z+-].*")
                    ? OffsetDateTime.parse(full).toInstant()
                    : LocalDateTime.parse(full).atZone(zone).toInstant();
            if (time.isBefore(Instant.parse("1971-01-01T00:00:00Z"))
                    || time.isAfter(Instant.parse("2999-12-31T00:00:00Z"))) {
                throw new Refusal(flag + " is " + text + ", but must lie in the years 1971 to 2999.");
            }
            return time.truncatedTo(ChronoUnit.MINUTES);
        } catch (DateTimeException malformed) {
            throw new Refusal(flag + " is '" + text + "', but must be a time such as 2027-01-31, 2027-01-31T02:00,"
                    + " 2027-01-31T02:00Z or now.");
        }
    }
}
