package howdah.client;

import howdah.io.settings.JobType;
import howdah.io.settings.Parameters;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;

/** Reads runs. What a finished run gave is remembered, so keep one instance for as long as you can. */
public final class Runs {
    private static final int PAGE = 2_000;
    private static final int SIFTED_PAGE = 100;

    private final Oozie oozie;
    private final Memo<RunRow> rows = new Memo<>();
    private final Memo<Optional<String>> causes = new Memo<>();

    public Runs(Oozie oozie) {
        this.oozie = oozie;
    }

    /** Newest first, from {@code offset} 0. It costs one request, and one for each row not seen before. */
    public Page<RunRow> list(RunFilter filter, int offset, int limit) throws IOException {
        Page<WorkflowJob> page = Page.of(find(filter, offset, limit + 1), limit);
        return new Page<>(Lookups.all(page.items(), this::rowOfListed), page.more());
    }

    /** The newest runs. It costs one request, and one for each failed or killed run not seen before. */
    public List<RunBrief> briefs(int limit) throws IOException {
        return Lookups.all(find(RunFilter.ALL, 0, limit), this::briefOfListed);
    }

    public RunRow row(String id) throws IOException {
        return row(workflow(id));
    }

    /** Why the run failed, however deeply nested the error is. Empty if nothing went wrong, or someone killed it. */
    public Optional<String> cause(String id) throws IOException {
        WorkflowJob job = workflow(id);
        if (Branch.state(job) == State.KILLED) {
            return Optional.empty();
        }
        return causes.get(
                version(job), hasEnded(job), () -> Branch.of(oozie, job).cause());
    }

    /** The cause for each of these runs that failed, by id. */
    public Map<String, String> causes(List<RunRow> runs) throws IOException {
        Map<String, String> found = new HashMap<>();
        for (RunRow row : runs) {
            if (row.run().state() == State.FAILED) {
                cause(row.run().id()).ifPresent(cause -> found.put(row.run().id(), cause));
            }
        }
        return found;
    }

    public RunDetail detail(String id, Reports reports) throws IOException {
        WorkflowJob job = workflow(id);
        RunRow row = row(job);
        Branch branch = Branch.of(oozie, job);
        List<Node> round = branch.workflows().size() > 1 ? graph(branch.deepest()) : List.of();
        String cause = row.run().state() == State.KILLED ? null : branch.cause().orElse(null);
        return new RunDetail(row, graph(job), round, cause, reports.of(row));
    }

    WorkflowJob workflow(String id) throws IOException {
        Id.RUN.check(id);
        return oozie.call(client -> client.getJobInfo(id));
    }

    RunRow row(WorkflowJob job) throws IOException {
        RunBrief brief = brief(job);
        JobConf conf = JobConf.read(job.getConf());
        String work = Parameters.unescape(conf.get(Parameters.WORK));
        return new RunRow(
                brief,
                conf.inputs(brief.job()),
                conf.output(),
                Branch.current(job).map(WorkflowAction::getName).orElse(null),
                // A path without a scheme is on the workflow's file system, which need not be our default one.
                (work.startsWith("/") ? conf.get("nameNode").replaceFirst("/$", "") : "") + work + "/" + job.getId());
    }

    private List<Node> graph(WorkflowJob job) throws IOException {
        return Graph.of(job, oozie.call(client -> client.getJobDefinition(job.getId())));
    }

    private List<WorkflowJob> find(RunFilter filter, int offset, int count) throws IOException {
        List<WorkflowJob> found = new ArrayList<>();
        // Where Oozie cannot apply the whole filter, it cannot count the offset either.
        int skip = filter.isExact() ? 0 : offset;
        boolean more = true;
        for (int start = 1 + offset - skip; more && found.size() < skip + count; ) {
            int from = start;
            int length = filter.isExact() ? Math.min(PAGE, count - found.size()) : SIFTED_PAGE;
            List<WorkflowJob> page = oozie.call(client -> client.getJobsInfo(filter.text(), from, length));
            found.addAll(filter.isExact() ? page : sift(page, filter));
            more = page.size() == length;
            start += length;
        }
        return found.stream().skip(skip).limit(count).toList();
    }

    private List<WorkflowJob> sift(List<WorkflowJob> page, RunFilter filter) throws IOException {
        List<RunBrief> briefs = Lookups.all(page, this::briefOfListed);
        return IntStream.range(0, page.size())
                .filter(i -> briefs.get(i).state() == filter.state())
                .mapToObj(page::get)
                .toList();
    }

    private RunBrief briefOfListed(WorkflowJob listed) throws IOException {
        return listed.getStatus() == WorkflowJob.Status.KILLED
                ? rowOfListed(listed).run()
                : brief(listed);
    }

    /** Oozie's lists leave out a workflow's properties and actions. */
    private RunRow rowOfListed(WorkflowJob listed) throws IOException {
        return rows.get(version(listed), hasEnded(listed), () -> row(listed.getId()));
    }

    private static RunBrief brief(WorkflowJob job) throws NoSuchJob {
        JobType type = AppNames.job(job.getId(), job.getAppName());
        String parent = job.getParentId();
        String period = parent != null && parent.contains("-C@") ? parent : null;
        Instant started = Times.of(job.getStartTime());
        Instant ended = Times.of(job.getEndTime());
        return new RunBrief(
                job.getId(),
                type,
                Branch.state(job),
                job.getUser(),
                job.getRun() + 1,
                job.getCreatedTime().toInstant(),
                started,
                ended,
                Times.seconds(started, ended),
                period == null ? null : Id.scheduleOf(period),
                period);
    }

    private static boolean hasEnded(WorkflowJob job) {
        return State.of(job.getStatus().name()).ended();
    }

    /** A rerun keeps the id, and raises the run number. */
    private static String version(WorkflowJob job) {
        return job.getId() + "#" + job.getRun();
    }
}
