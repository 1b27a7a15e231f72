package howdah.dashboard;

import howdah.client.Period;
import howdah.client.Reports;
import howdah.client.RunBrief;
import howdah.client.RunFilter;
import howdah.client.RunRow;
import howdah.client.Runs;
import howdah.client.Schedule;
import howdah.client.Schedules;
import howdah.client.State;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Answers "is all well?" for the first page and for the metrics, with a bounded number of requests to Oozie.
 *
 * @param explained the causes already looked up, kept for as long as their runs are recent and unchanged
 */
record Health(Runs runs, Schedules schedules, Reports reports, Map<RunBrief, Health.Concern> explained) {
    private static final int MOST_RUNS = 2_000;
    private static final int MOST_SCHEDULES = 50;
    private static final int MOST_WAITING = 100;

    /** How many of the newest runs, and of the newest troubled ones, are looked at closely. */
    private static final int EXAMINED = 25;

    /**
     * The last 24 hours.
     *
     * @param counts the runs that ended in them or have not ended, by state
     */
    record Overview(Map<State, Long> counts, List<Concern> concerns) {}

    /** A run that failed, is suspended or did not converge, or a period that waits or never ran. */
    record Concern(
            String id,
            State state,
            String output,
            Instant time,
            @Nullable String cause,
            @Nullable Number iterations,
            @Nullable Period period) {
        static Concern of(RunRow row, @Nullable String cause, @Nullable Number iterations) {
            RunBrief run = row.run();
            Instant time = run.ended() == null ? run.created() : run.ended();
            return new Concern(run.id(), run.state(), row.output(), time, cause, iterations, null);
        }
    }

    /** Newest first. */
    List<RunBrief> briefs() throws IOException {
        return runs.briefs(MOST_RUNS);
    }

    /** The newest schedules, but for those that someone has killed. */
    List<Schedule> watched() throws IOException {
        return schedules.list(0, MOST_SCHEDULES).items().stream()
                .filter(schedule -> schedule.state() != State.KILLED)
                .toList();
    }

    /** The periods that are due and lack their input, oldest first. */
    List<Period> waiting(Schedule schedule) throws IOException {
        return schedules.waiting(schedule.id(), MOST_WAITING).items().stream()
                .filter(period -> period.state() == State.WAITING)
                .sorted(Comparator.comparing(Period::time))
                .toList();
    }

    /** The latest period that came to an end by itself. */
    Optional<Period> lastOutcome(Schedule schedule) throws IOException {
        return schedules.periods(schedule.id(), 0, EXAMINED).items().stream()
                .filter(period -> isOutcome(period.state()))
                .findFirst();
    }

    static boolean isOutcome(State state) {
        return state == State.SUCCEEDED || state == State.FAILED || state == State.TIMED_OUT;
    }

    Overview overview() throws IOException {
        Instant since = Instant.now().minus(Duration.ofDays(1));
        List<RunBrief> recent = briefs().stream()
                .filter(run -> run.ended() == null || run.ended().isAfter(since))
                .toList();
        explained.keySet().retainAll(Set.copyOf(recent));
        List<Concern> concerns = runConcerns(recent);
        for (Schedule schedule : watched()) {
            List<Period> periods = new ArrayList<>(waiting(schedule));
            lastOutcome(schedule)
                    .filter(period -> period.state() != State.SUCCEEDED && period.run() == null)
                    .filter(period ->
                            !schedule.state().ended() || schedule.end().isAfter(since))
                    .ifPresent(periods::add);
            for (Period period : periods) {
                concerns.add(new Concern(
                        schedule.id(), period.state(), schedule.output(), period.time(), period.error(), null, period));
            }
        }
        return new Overview(
                recent.stream().collect(Collectors.groupingBy(RunBrief::state, Collectors.counting())), concerns);
    }

    /** A later run of the same period, or to the same output, settles an earlier one. */
    private List<Concern> runConcerns(List<RunBrief> recent) throws IOException {
        Map<String, RunRow> newest = runs.list(RunFilter.ALL, 0, EXAMINED).items().stream()
                .collect(Collectors.toMap(row -> row.run().id(), row -> row));
        Set<String> settled = new HashSet<>();
        List<Concern> concerns = new ArrayList<>();
        int troubled = 0;
        for (RunBrief run : recent) {
            if (run.period() != null && !settled.add(run.period())) {
                continue;
            }
            RunRow row = newest.get(run.id());
            if (run.state() == State.FAILED || run.state() == State.SUSPENDED) {
                if (row != null || troubled++ < EXAMINED) {
                    Concern concern = stuck(run);
                    if (settled.add(concern.output())) {
                        concerns.add(concern);
                    }
                }
            } else if (row != null && settled.add(row.output())) {
                Figures figures = Figures.of(row, reports);
                if (Boolean.FALSE.equals(figures.converged())) {
                    concerns.add(Concern.of(row, null, figures.iterations()));
                }
            }
        }
        return concerns;
    }

    private Concern stuck(RunBrief run) throws IOException {
        Concern concern = explained.get(run);
        if (concern == null) {
            concern = Concern.of(runs.row(run.id()), runs.cause(run.id()).orElse(null), null);
            explained.put(run, concern);
        }
        return concern;
    }
}
