package howdah.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import howdah.cli.schedule.Plan;
import howdah.cli.schedule.Timetable;
import howdah.cli.view.PlanView;
import howdah.client.ApiJson;
import howdah.client.Oozie;
import howdah.io.settings.JobType;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.apache.oozie.client.OozieClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of a schedule, and its submission as a coordinator. */
final class Scheduling {
    private static final int SHOWN = 5;

    /** Stock Oozie cuts a longer timeout to this without a word. */
    private static final long LONGEST_TIMEOUT_MINUTES = 60 * 24 * 60;

    @Mixin
    Answer answer;

    @Option(
            names = "--every",
            required = true,
            paramLabel = "1d|6h|CRON",
            order = 50,
            description = "An interval in m, h, d, w or mo, or five cron fields, which are read in UTC.")
    String every;

    @Option(
            names = "--start",
            required = true,
            paramLabel = "TIME",
            order = 51,
            description = "The first period: 2027-01-31, 2027-01-31T02:00 or now. Past periods are run too.")
    String start;

    @Option(
            names = "--end",
            required = true,
            paramLabel = "TIME",
            order = 52,
            description = "No period is at or after this time.")
    String end;

    @Option(
            names = "--timezone",
            paramLabel = "Z",
            order = 53,
            description = "The zone of the times, such as Europe/Berlin. Days follow its clock changes. Default: UTC.")
    String timezone = "UTC";

    @Option(names = "--local-dates", order = 54, description = "Dates in paths are the zone's, and not UTC's.")
    boolean localDates;

    @Option(
            names = "--done-flag",
            paramLabel = "NAME",
            order = 55,
            description = "The file that completes an input, in place of _SUCCESS. ../NAME is beside it; with none,"
                    + " the input only has to exist.")
    @Nullable
    String doneFlag;

    @Option(
            names = "--timeout",
            paramLabel = "6h|7d",
            order = 56,
            description = "How long a period waits for its input, in place of three days.")
    @Nullable
    String timeout;

    @Option(
            names = "--sla",
            paramLabel = "90m|6h",
            order = 57,
            description =
                    "How soon after its time a period should be done. It needs a cluster with Oozie's SLA services.")
    @Nullable
    String sla;

    @Option(
            names = "--sla-contact",
            paramLabel = "EMAIL",
            order = 58,
            description = "Whom that Oozie mails about a miss.")
    @Nullable
    String slaContact;

    @Option(names = "--dry-run", order = 60, description = "Print the periods, but create nothing.")
    boolean dryRun;

    int create(Settings typed, boolean warmStart) throws IOException {
        Oozie oozie = answer.oozie();
        Site site = Site.of(oozie, typed);
        Settings settings = resolve(site, typed);
        if (warmStart) {
            settings = settings.with(Setting.WARM_START, Plan.results(settings));
        }
        Timetable table;
        Plan.Preview preview;
        Map<String, String> ours;
        try {
            table = Timetable.of(every, timezone, start, end);
            Plan plan = new Plan(table, settings, localDates, doneFlag, Installation.hadoop());
            preview = plan.preview(Instant.now(), SHOWN);
            ours = controls(oozie);
            ours.putAll(plan.parameters());
        } catch (Refusal bad) {
            throw new ParameterException(answer.commandLine(), bad.getMessage(), bad);
        }
        String id = dryRun ? null : oozie.submit(coordinator(site, settings, ours));
        ObjectNode json = ApiJson.MAPPER.createObjectNode().put("id", id).put("timezone", timezone);
        return answer.give(json.setAll(ApiJson.MAPPER.<ObjectNode>valueToTree(preview)), out -> {
            out.println(id == null ? "Nothing was created." : "Created the schedule " + id);
            PlanView.print(out, table, preview);
        });
    }

    /** Nothing is staged, unlike for one run: every period reads its inputs where they are. */
    private static Settings resolve(Site site, Settings typed) throws IOException {
        Map<String, String> values = new HashMap<>(typed.given());
        for (Setting setting : Setting.values()) {
            if (setting.isPath() && typed.has(setting)) {
                values.put(setting.key(), site.resolve(typed.text(setting)));
            }
        }
        return Settings.of(values);
    }

    private Map<String, String> controls(Oozie oozie) {
        Map<String, String> controls = new HashMap<>();
        if (timeout != null) {
            long minutes = Timetable.minutes("--timeout", timeout);
            if (minutes > LONGEST_TIMEOUT_MINUTES) {
                throw new Refusal("--timeout is " + timeout + ", but Oozie waits 60d at most.");
            }
            controls.put("timeout", Long.toString(minutes));
        }
        if ((sla != null || slaContact != null) && oozie.isHowdahServer()) {
            throw new Refusal("howdah server has no SLA service. Alert on its /metrics instead.");
        }
        if (sla != null) {
            controls.put("slaMinutes", Long.toString(Timetable.minutes("--sla", sla)));
        }
        if (slaContact != null) {
            if (!slaContact.matches("[\\w.+@,-]+")) {
                throw new Refusal("--sla-contact is '" + slaContact + "', but must be addresses with commas between.");
            }
            controls.put("slaContact", slaContact);
        }
        return controls;
    }

    private static Map<String, String> coordinator(Site site, Settings settings, Map<String, String> ours)
            throws IOException {
        Map<String, String> properties = site.workflow(settings);
        properties.remove(OozieClient.APP_PATH);
        properties.remove(Parameters.WORK);
        properties.putAll(ours);
        String job = settings.choice(Setting.JOB, JobType.class).key();
        properties.put(
                OozieClient.COORDINATOR_APP_PATH, properties.get(Parameters.HOME) + "/coordinator/" + job + ".xml");
        return properties;
    }
}
