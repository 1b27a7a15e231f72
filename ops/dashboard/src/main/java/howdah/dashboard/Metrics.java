package howdah.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import howdah.client.Period;
import howdah.client.RunBrief;
import howdah.client.RunFilter;
import howdah.client.RunRow;
import howdah.client.Schedule;
import howdah.client.State;
import howdah.io.settings.JobType;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import io.prometheus.metrics.model.snapshots.Quantiles;
import io.prometheus.metrics.model.snapshots.SummarySnapshot;
import io.prometheus.metrics.model.snapshots.SummarySnapshot.SummaryDataPointSnapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * One scrape. Labels are a workflow, a state and one of the newest schedules, never a run or a path. The workflow's label
 * is not called job, because Prometheus sets that one itself.
 */
final class Metrics {
    private enum Gauge {
        OOZIE_UP("Whether Oozie answered. If not, the other metrics are absent."),
        RUNS("Runs by state, among the newest that Oozie remembers."),
        LAST_RUN_FAILED("Whether the latest run or period that ended by itself failed or timed out."),
        LAST_SUCCESS_DURATION_SECONDS("The duration of the latest successful run."),
        LAST_SUCCESS_ITERATIONS("The iterations of the latest successful k-means run."),
        LAST_SUCCESS_SSE("The sum of squared errors of the latest successful run."),
        LAST_SUCCESS_CONVERGED("Whether the latest successful k-means run met its stop rule."),
        LAST_SUCCESS_SKIPPED_ROWS("The input rows that the latest successful run left out."),
        SCHEDULE_LAST_SUCCESS_TIMESTAMP_SECONDS("When the latest successful period ended."),
        SCHEDULE_WAITING_PERIODS("Periods that are due and wait for their input."),
        SCHEDULE_LATENESS_SECONDS("How long the oldest waiting period has been due, or 0.");

        private final String help;

        Gauge(String help) {
            this.help = help;
        }
    }

    private final Health health;
    private final Map<Gauge, GaugeSnapshot.Builder> gauges = new EnumMap<>(Gauge.class);
    private final SummarySnapshot.Builder durations = SummarySnapshot.builder()
            .name("howdah_run_duration_seconds")
            .help("The durations of successful runs, among the newest that Oozie remembers.");

    private Metrics(Health health) {
        this.health = health;
    }

    /** In Prometheus's text format. */
    static String scrape(Health health) throws IOException {
        Metrics metrics = new Metrics(health);
        try {
            metrics.collect();
        } catch (IOException noAnswer) {
            metrics = new Metrics(health);
            metrics.set(Gauge.OOZIE_UP, Labels.EMPTY, 0);
        }
        MetricSnapshots.Builder all = MetricSnapshots.builder().metricSnapshot(metrics.durations.build());
        metrics.gauges.values().forEach(gauge -> all.metricSnapshot(gauge.build()));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, all.build());
        return text.toString(UTF_8);
    }

    private void collect() throws IOException {
        List<RunBrief> briefs = health.briefs();
        for (JobType job : JobType.values()) {
            addRuns(job, briefs.stream().filter(run -> run.job() == job).toList());
        }
        for (Schedule schedule : health.watched()) {
            addSchedule(schedule);
        }
        set(Gauge.OOZIE_UP, Labels.EMPTY, 1);
    }

    private void addRuns(JobType job, List<RunBrief> runs) throws IOException {
        Labels labels = Labels.of("workflow", job.key());
        for (State state : RunFilter.STATES) {
            long count = runs.stream().filter(run -> run.state() == state).count();
            set(Gauge.RUNS, labels.add("state", state.toString()), count);
        }
        List<RunBrief> successes =
                runs.stream().filter(run -> run.state() == State.SUCCEEDED).toList();
        addDurations(labels, successes.stream().mapToDouble(RunBrief::seconds).toArray());
        runs.stream()
                .filter(run -> run.schedule() == null && Health.isOutcome(run.state()))
                .findFirst()
                .ifPresent(run -> addOutcome(labels, run.state()));
        Optional<RunBrief> success =
                successes.stream().filter(run -> run.schedule() == null).findFirst();
        if (success.isPresent()) {
            addSuccess(labels, health.runs().row(success.get().id()));
        }
    }

    private void addDurations(Labels labels, double[] seconds) {
        if (seconds.length > 0) {
            durations.dataPoint(SummaryDataPointSnapshot.builder()
                    .labels(labels)
                    .count(seconds.length)
                    .sum(StatUtils.sum(seconds))
                    .quantiles(Quantiles.builder()
                            .quantile(0.5, StatUtils.percentile(seconds, 50))
                            .quantile(0.9, StatUtils.percentile(seconds, 90))
                            .build())
                    .build());
        }
    }

    private void addSchedule(Schedule schedule) throws IOException {
        Labels labels = Labels.of("workflow", schedule.job().key(), "schedule", schedule.id());
        List<Period> waiting = health.waiting(schedule);
        set(Gauge.SCHEDULE_WAITING_PERIODS, labels, waiting.size());
        set(
                Gauge.SCHEDULE_LATENESS_SECONDS,
                labels,
                waiting.isEmpty() ? 0 : waiting.get(0).lateSeconds());
        health.lastOutcome(schedule).ifPresent(period -> addOutcome(labels, period.state()));
        RunRow success =
                health.schedules().lastSuccess(schedule.id()).map(Period::run).orElse(null);
        if (success != null) {
            Instant ended = success.run().ended();
            set(Gauge.SCHEDULE_LAST_SUCCESS_TIMESTAMP_SECONDS, labels, ended == null ? null : ended.getEpochSecond());
            addSuccess(labels, success);
        }
    }

    private void addOutcome(Labels labels, State state) {
        set(Gauge.LAST_RUN_FAILED, labels, state == State.SUCCEEDED ? 0 : 1);
    }

    private void addSuccess(Labels labels, RunRow row) throws IOException {
        Figures figures = Figures.of(row, health.reports());
        set(Gauge.LAST_SUCCESS_DURATION_SECONDS, labels, row.run().seconds());
        set(Gauge.LAST_SUCCESS_ITERATIONS, labels, figures.iterations());
        set(Gauge.LAST_SUCCESS_SSE, labels, figures.sse());
        set(Gauge.LAST_SUCCESS_SKIPPED_ROWS, labels, figures.skippedRows());
        if (figures.converged() != null) {
            set(Gauge.LAST_SUCCESS_CONVERGED, labels, figures.converged() ? 1 : 0);
        }
    }

    private void set(Gauge gauge, Labels labels, @Nullable Number value) {
        if (value != null) {
            String name = "howdah_" + gauge.name().toLowerCase(Locale.ROOT);
            gauges.computeIfAbsent(
                            gauge, key -> GaugeSnapshot.builder().name(name).help(gauge.help))
                    .dataPoint(GaugeDataPointSnapshot.builder()
                            .labels(labels)
                            .value(value.doubleValue())
                            .build());
        }
    }
}
