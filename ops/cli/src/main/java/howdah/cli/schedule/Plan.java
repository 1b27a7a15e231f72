package howdah.cli.schedule;

import howdah.io.settings.JobType;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A schedule before it is submitted: what each period reads, waits for and writes. */
public final class Plan {
    /** The done-flag of an input that only has to exist. */
    private static final String NONE = "none";

    private static final String SUCCESS = "_SUCCESS";

    /** How many periods are looked at. A longer backfill is taken for a slip in the start's year. */
    private static final int HORIZON = 50_000;

    private final Timetable table;
    private final Settings settings;
    private final boolean localDates;
    private final Map<Setting, String> flags = new LinkedHashMap<>();

    /** One period: its time, the files that release it, and its result. */
    public record Turn(Instant time, List<String> waitsFor, String output) {}

    /**
     * What a schedule will do, as seen from now.
     *
     * @param backfill how many periods are due already
     * @param due the first few of them
     * @param next the first few that are not
     * @param sharedOutput whether some period replaces another's result
     */
    public record Preview(int backfill, List<Turn> due, List<Turn> next, boolean sharedOutput) {}

    /** @param settings the job's, with every path resolved */
    public Plan(Timetable table, Settings settings, boolean localDates, @Nullable String doneFlag, Configuration conf)
            throws IOException {
        this.table = table;
        this.settings = settings;
        this.localDates = localDates;
        if (localDates && table.unit() == Timetable.Unit.CRON) {
            throw new Refusal("--local-dates needs an interval, such as --every 1d: Oozie reads cron in UTC.");
        }
        if (settings.flag(Setting.EXPLAIN) || new Template(settings.text(Setting.INIT)).isDated()) {
            throw new Refusal("A schedule takes neither --explain nor a dated --init. To start from the last period's"
                    + " centroids, use --warm-start.");
        }
        if (!template(Setting.OUTPUT).isDated()
                && settings.text(Setting.WARM_START).equals(results(settings))) {
            throw new Refusal("--warm-start needs each period's result kept. Put a date such as ${DAY} in OUT.");
        }
        for (Setting input : settings.choice(Setting.JOB, JobType.class).inputs()) {
            flags.put(input, flag(template(input), input == Setting.MODEL ? null : doneFlag, conf));
        }
    }

    /** The glob of every period's result, as the warm-start setting takes it. */
    public static String results(Settings settings) {
        return new Template(settings.text(Setting.OUTPUT)).glob();
    }

    /** The coordinator's parameters, to lay over those of the workflow. */
    public Map<String, String> parameters() {
        Map<String, String> parameters = new HashMap<>(table.parameters());
        flags.forEach((input, flag) -> {
            parameters.put(input.key(), template(input).uri());
            parameters.put(input.key() + "Flag", new Template(flag).uri());
        });
        parameters.put(Setting.OUTPUT.key(), template(Setting.OUTPUT).uri());
        parameters.put("workFormat", template(Setting.OUTPUT).globFormat());
        parameters.put("localDates", Boolean.toString(localDates));
        return parameters;
    }

    public Preview preview(Instant now, int shown) {
        List<Instant> times = table.times().limit(HORIZON).toList();
        int backfill = (int) times.stream().filter(time -> !time.isAfter(now)).count();
        if (backfill == HORIZON) {
            throw new Refusal("At least " + HORIZON + " periods would be due at once. Check --start and --every.");
        }
        Set<String> outputs = new HashSet<>();
        return new Preview(
                backfill,
                times.stream().limit(Math.min(backfill, shown)).map(this::turn).toList(),
                times.stream().skip(backfill).limit(shown).map(this::turn).toList(),
                !times.stream().allMatch(time -> outputs.add(at(template(Setting.OUTPUT), time))));
    }

    private Turn turn(Instant time) {
        List<String> waitsFor = new ArrayList<>();
        flags.forEach((input, flag) -> {
            if (template(input).isDated() || flag.endsWith(SUCCESS)) {
                waitsFor.add(new Path(at(template(input), time) + (flag.equals(NONE) ? "" : "/" + flag)).toString());
            }
        });
        return new Turn(time, waitsFor.stream().distinct().toList(), at(template(Setting.OUTPUT), time));
    }

    /** The done-flag, relative to the input. A fixed input that is there already needs none. */
    private String flag(Template input, @Nullable String given, Configuration conf) throws IOException {
        Path first = new Path(at(input, table.times().findFirst().orElseThrow()));
        FileSystem fs = first.getFileSystem(conf);
        boolean exists = fs.exists(first);
        boolean isFile = exists && fs.getFileStatus(first).isFile();
        String above = "../".repeat(exists ? 0 : input.globDepth());
        String flag = given == null ? SUCCESS : given;
        if (flag.equals(NONE) || flag.isEmpty() || (!input.isDated() && (exists || !above.isEmpty()))) {
            return above.isEmpty() ? NONE : above;
        }
        if (isFile && !flag.startsWith("../")) {
            throw new Refusal(first + " is a file, so it can never hold " + flag + ". Add --done-flag ../" + flag
                    + " to wait for a flag beside it, or --done-flag none to start as soon as it exists.");
        }
        return flag.startsWith("../") ? flag : above + flag;
    }

    private String at(Template template, Instant time) {
        return template.at(time.atZone(localDates ? table.zone() : ZoneOffset.UTC));
    }

    private Template template(Setting path) {
        return new Template(settings.text(path));
    }
}
