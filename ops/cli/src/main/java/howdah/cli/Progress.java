package howdah.cli;

import howdah.client.Oozie;
import howdah.client.State;
import howdah.client.Unreachable;
import howdah.io.run.Report;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows a run to its end, and tells on standard error what its growing report shows. */
final class Progress {
    private static final long ASK_MILLIS = 400;
    private static final long ITERATION_MILLIS = 2000;

    /** A restart of Oozie, or a hiccup of the network, need not end a wait of hours. */
    private static final long PATIENCE_MILLIS = 30_000;

    private final Oozie oozie;
    private final Store store;
    private final String work;
    private final String id;
    private final Set<String> told = new HashSet<>();
    private long iterationToldAt;

    Progress(Oozie oozie, Store store, String work, String id) {
        this.oozie = oozie;
        this.store = store;
        this.work = work;
        this.id = id;
    }

    /** Returns true if the run succeeded. */
    boolean follow() throws IOException, InterruptedException {
        System.err.println("Run " + id);
        long answeredAt = System.currentTimeMillis();
        boolean opened = false;
        while (true) {
            // Looking at the directory is far cheaper than asking Oozie, and its going is the run's last act.
            long until = System.currentTimeMillis() + ASK_MILLIS;
            boolean open;
            do {
                Thread.sleep(store.pollMillis());
                open = store.list(work).contains(id);
                opened |= open;
            } while ((open || !opened) && System.currentTimeMillis() < until);
            try {
                State state = State.of(oozie.status(id));
                if (state.ended()) {
                    return state == State.SUCCEEDED;
                }
                answeredAt = System.currentTimeMillis();
            } catch (Unreachable unreachable) {
                if (System.currentTimeMillis() - answeredAt > PATIENCE_MILLIS) {
                    throw new IOException(
                            unreachable.getMessage() + " Run " + id + " goes on when it is back.", unreachable);
                }
            }
            if (open) {
                store.read(work + "/" + id + "/" + Report.NAME)
                        .map(Figures::parse)
                        .ifPresent(this::tell);
            }
        }
    }

    private void tell(Figures report) {
        if (report.get("resumed").isTrue() && told.add("resumed")) {
            System.err.println("  resuming an earlier run's work");
        }
        for (Figures pass : report.get("passes").list()) {
            if (told.add("pass " + pass.get("name"))) {
                System.err.println(
                        "  " + pass.get("name") + " pass: " + pass.get("tasks").count("task", "tasks") + ", "
                                + pass.get("seconds").seconds());
            }
        }
        List<Figures> history = report.get("history").list();
        long now = System.currentTimeMillis();
        if (!history.isEmpty()
                && now - iterationToldAt >= ITERATION_MILLIS
                && told.add("iteration " + history.size())) {
            Figures last = history.get(history.size() - 1);
            System.err.println("  iteration " + last.get("iteration") + ": SSE "
                    + last.get("sse").rounded() + ", largest shift "
                    + last.get("shift").rounded());
            iterationToldAt = now;
        }
    }
}
