package howdah.client;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.jspecify.annotations.Nullable;

/** Lays what a workflow did over the graph in its XML. */
final class Graph {
    private static final Set<String> NODES = Set.of("start", "action", "decision", "kill", "end");

    /** Oozie's name for the start node, which has none in the XML. */
    private static final String START = ":start:";

    private Graph() {}

    static List<Node> of(WorkflowJob job, String definition) throws IOException {
        List<Node> nodes = new ArrayList<>();
        try {
            XMLStreamReader in = JobConf.reader(definition);
            while (in.hasNext()) {
                if (in.next() == XMLStreamReader.START_ELEMENT && NODES.contains(in.getLocalName())) {
                    nodes.add(read(in, job));
                }
            }
        } catch (XMLStreamException malformed) {
            throw new IOException("Oozie sent a definition of " + job.getId() + " that is not XML.", malformed);
        }
        return nodes;
    }

    /** The YARN applications of an action, the launcher first. */
    static List<String> applications(WorkflowAction action) {
        return Arrays.stream((action.getExternalId() + "," + action.getExternalChildIDs()).split(","))
                .map(id -> id.strip().replaceFirst("^job_(?=\\d)", "application_"))
                .filter(id -> id.startsWith("application_"))
                .distinct()
                .toList();
    }

    private static Node read(XMLStreamReader in, WorkflowJob job) throws XMLStreamException {
        String element = in.getLocalName();
        String name = element.equals("start") ? START : in.getAttributeValue(null, "name");
        String type = element;
        List<String> next = new ArrayList<>();
        String onError = null;
        for (; !(in.isEndElement() && in.getLocalName().equals(element)); in.next()) {
            if (!in.isStartElement()) {
                continue;
            }
            String to = in.getAttributeValue(null, "to");
            if (type.equals("action")) {
                // The first element inside an action says what kind it is.
                type = in.getLocalName();
            } else if (in.getLocalName().equals("error")) {
                onError = to;
            } else if (to != null && !next.contains(to)) {
                next.add(to);
            }
        }
        return node(job, name, type, next, onError);
    }

    private static Node node(WorkflowJob job, String name, String type, List<String> next, @Nullable String onError) {
        String shown = name.equals(START) ? "start" : name;
        State run = State.of(job.getStatus().name());
        for (WorkflowAction action : job.getActions()) {
            if (action.getName().equals(name)) {
                State state = type.equals("kill")
                        ? State.FAILED
                        : State.of(action.getStatus().name());
                Instant started = Times.of(action.getStartTime());
                // An action that was killed has no end of its own.
                Instant ended = Times.of(action.getEndTime() != null ? action.getEndTime() : job.getEndTime());
                String transition = String.valueOf(action.getTransition());
                String taken = next.contains(transition) || transition.equals(onError) ? transition : null;
                long seconds = Times.seconds(started, ended);
                return new Node(
                        shown, type, state, next, onError, taken, started, ended, seconds, applications(action));
            }
        }
        State state = run.ended() ? State.SKIPPED : State.UPCOMING;
        return new Node(shown, type, state, next, onError, null, null, null, 0, List.of());
    }
}
