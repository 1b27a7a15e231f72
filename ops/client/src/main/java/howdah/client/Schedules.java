package howdah.client;

import howdah.io.settings.JobType;
import howdah.io.settings.Parameters;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.Job;
import org.jspecify.annotations.Nullable;

/** Reads schedules and their periods. The runs of finished periods are remembered. */
public final class Schedules {
    private static final int PAGE = 100;

    private final Oozie oozie;
    private final Runs runs;
    private final Memo<Optional<RunRow>> rows = new Memo<>();

    public Schedules(Oozie oozie) {
        this.oozie = oozie;
        this.runs = new Runs(oozie);
    }

    /** Newest first, from {@code offset} 0. */
    public Page<Schedule> list(int offset, int limit) throws IOException {
        return list(AppNames.filter(null), offset, limit);
    }

    /** Every schedule that is not over, newest first. */
    public List<Schedule> active() throws IOException {
        String filter = Arrays.stream(Job.Status.values())
                .filter(status -> !State.of(status.name()).ended())
                .map(status -> ";status=" + status)
                .collect(Collectors.joining("", AppNames.filter(null), ""));
        List<Schedule> found = new ArrayList<>();
        Page<Schedule> page;
        do {
            page = list(filter, found.size(), PAGE);
            found.addAll(page.items());
        } while (page.more());
        return found;
    }

    private Page<Schedule> list(String ours, int offset, int limit) throws IOException {
        Page<CoordinatorJob> page =
                Page.of(oozie.call(client -> client.getCoordJobsInfo(ours, offset + 1, limit + 1)), limit);
        return new Page<>(Lookups.all(page.items(), listed -> get(listed.getId())), page.more());
    }

    public Schedule get(String id) throws IOException {
        CoordinatorJob job = coordinator(id, null, 0, 0);
        JobType type = AppNames.job(id, job.getAppName());
        JobConf conf = JobConf.read(job.getConf());
        State state = State.of(job.getStatus().name());
        return new Schedule(
                id,
                type,
                // To its owner, a schedule is on from the moment it is made, also before its first period.
                state == State.QUEUED ? State.RUNNING : state,
                job.getUser(),
                every(job),
                job.getTimeZone(),
                job.getStartTime().toInstant(),
                job.getEndTime().toInstant(),
                conf.inputs(type),
                conf.output(),
                job.getBundleId());
    }

    /** Latest first, from {@code offset} 0, up to an hour ahead. It costs one request, and one for each run not seen finished before. */
    public Page<Period> periods(String id, int offset, int limit) throws IOException {
        // Under cron, Oozie creates periods far ahead, up to the throttle. They would crowd out those that matter.
        return periods(id, "nominaltime<=" + Times.forOozie(Instant.now().plus(1, ChronoUnit.HOURS)), offset, limit);
    }

    /** The latest periods that have not started for want of input, or because their time has not come. */
    public Page<Period> waiting(String id, int limit) throws IOException {
        return periods(id, "status=WAITING", 0, limit);
    }

    public Optional<Period> lastSuccess(String id) throws IOException {
        return periods(id, "status=SUCCEEDED", 0, 1).items().stream().findFirst();
    }

    public Period period(String id) throws IOException {
        Id.PERIOD.check(id);
        return periodOf(oozie.call(client -> client.getCoordActionInfo(id)));
    }

    /** The latest periods that failed, were killed or timed out. */
    Page<Period> unfinished(String id, int limit) throws IOException {
        return periods(id, "status=FAILED;status=KILLED;status=TIMEDOUT", 0, limit);
    }

    Page<Period> underWay(String id, int limit) throws IOException {
        return periods(id, "status=RUNNING;status=SUSPENDED", 0, limit);
    }

    private Page<Period> periods(String id, String filter, int offset, int limit) throws IOException {
        Page<CoordinatorAction> page =
                Page.of(coordinator(id, filter, offset, limit + 1).getActions(), limit);
        return new Page<>(Lookups.all(page.items(), this::periodOf), page.more());
    }

    private CoordinatorJob coordinator(String id, @Nullable String filter, int offset, int length) throws IOException {
        Id.SCHEDULE.check(id);
        return oozie.call(client -> client.getCoordJobInfo(id, filter, offset + 1, length, "desc"));
    }

    private Period periodOf(CoordinatorAction action) throws IOException {
        Instant time = action.getNominalTime().toInstant();
        State state = State.of(action.getStatus().name());
        String runId = action.getExternalId();
        RunRow run = runId == null
                ? null
                : rows.get(runId + action.getLastModifiedTime().toInstant() + state, state.ended(), () -> run(runId))
                        .orElse(null);
        if (state == State.KILLED && run != null && run.run().state() == State.FAILED) {
            state = State.FAILED;
        } else if (state == State.WAITING && time.isAfter(Instant.now())) {
            state = State.UPCOMING;
        }
        Instant stoppedWaiting =
                run != null ? run.run().created() : state.ended() ? Times.of(action.getLastModifiedTime()) : null;
        String error = action.getErrorMessage();
        return new Period(
                action.getId(),
                action.getActionNumber(),
                time,
                state,
                Times.seconds(time, stoppedWaiting),
                // Oozie stops looking at the first file that is missing, and lists all that follow it too.
                missing(action)
                        .limit(state == State.UPCOMING ? Long.MAX_VALUE : 1)
                        .toList(),
                error == null || error.isEmpty() ? null : error,
                run);
    }

    /** Oozie purges a finished workflow sooner than its coordinator. */
    private Optional<RunRow> run(String id) throws IOException {
        try {
            return Optional.of(runs.row(id));
        } catch (NoSuchJob purged) {
            return Optional.empty();
        }
    }

    /** Oozie joins the URIs with number signs. A done-flag may begin with two dots. */
    private static Stream<String> missing(CoordinatorAction action) {
        return Arrays.stream(
                        Objects.toString(action.getMissingDependencies(), "").split("#", -1))
                .filter(uri -> !uri.isEmpty())
                .map(uri -> Parameters.decode(URI.create(uri).normalize().toString()))
                .distinct();
    }

    private static String every(CoordinatorJob job) {
        String frequency = job.getFrequency();
        if (job.getTimeUnit() == CoordinatorJob.Timeunit.MINUTE && frequency.matches("\\d+")) {
            int minutes = Integer.parseInt(frequency);
            return minutes % 60 == 0 ? minutes / 60 + "h" : minutes + "m";
        }
        return switch (job.getTimeUnit()) {
            case HOUR -> frequency + "h";
            case DAY, END_OF_DAY -> frequency + "d";
            case WEEK -> frequency + "w";
            case MONTH, END_OF_MONTH -> frequency + "mo";
            default -> frequency;
        };
    }
}
