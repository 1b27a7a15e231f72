package howdah.client;

import howdah.io.settings.JobType;
import howdah.math.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which runs to list. An absent part matches every run. */
public record RunFilter(
        @Nullable JobType job,
        @Nullable State state,
        @Nullable String user) {
    public static final RunFilter ALL = new RunFilter(null, null, null);

    /** The states that a run can be in. */
    public static final List<State> STATES =
            List.of(State.QUEUED, State.RUNNING, State.SUSPENDED, State.SUCCEEDED, State.FAILED, State.KILLED);

    public RunFilter {
        if (state != null && !STATES.contains(state)) {
            throw new Refusal("No run is ever " + state + ". The states of a run are " + STATES + ".");
        }
        if (user != null && !user.matches("[^;=]+")) {
            throw new Refusal("'" + user + "' is not a user's name.");
        }
    }

    /** Whether Oozie can apply all of it. It cannot tell failed from killed. */
    boolean isExact() {
        return state != State.FAILED && state != State.KILLED;
    }

    /** In Oozie's syntax, where repeats of a key are alternatives. */
    String text() {
        String status = state == null
                ? ""
                : switch (state) {
                    case QUEUED -> ";status=PREP";
                    case FAILED -> ";status=FAILED;status=KILLED";
                    default -> ";status=" + state.name();
                };
        return AppNames.filter(job) + status + (user == null ? "" : ";user=" + user);
    }
}
