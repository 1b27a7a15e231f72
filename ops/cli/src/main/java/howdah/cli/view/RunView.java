package howdah.cli.view;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.client.Node;
import howdah.client.RunBrief;
import howdah.client.RunDetail;
import howdah.client.RunRow;
import howdah.client.State;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;

/** Runs as a list, and one run in full. */
public final class RunView {
    /** The report's keys that are worth a line, in order. */
    private static final List<String> FIGURES = List.of(
            "shape",
            "entries",
            "method",
            "points",
            "k",
            "iterations",
            "steps",
            "converged",
            "sse",
            "skippedRows",
            "warmStartFrom",
            "unreadable");

    private RunView() {}

    /** Prints a table of runs. {@code causes} says, by id, why each failed one failed. */
    public static void list(PrintWriter out, List<RunRow> rows, Map<String, String> causes) {
        Table table = new Table().add("RUN", "JOB", "STATE", "STARTED (UTC)", "TOOK", "OUTPUT");
        for (RunRow row : rows) {
            RunBrief run = row.run();
            table.add(
                    run.id(),
                    run.job().key(),
                    state(row),
                    Table.utc(run.started()),
                    Table.duration(run.seconds()),
                    Table.path(row.output()));
            if (causes.containsKey(run.id())) {
                table.add("    " + causes.get(run.id()));
            }
        }
        table.print(out);
    }

    public static void detail(PrintWriter out, RunDetail detail) {
        RunRow row = detail.row();
        RunBrief run = row.run();
        Table facts = new Table()
                .add("run", run.id() + (run.attempt() > 1 ? " (attempt " + run.attempt() + ")" : ""))
                .add("job", run.job().key())
                .add("state", state(row))
                .addIfSet("cause", detail.cause())
                .addIfSet("started", run.started() == null ? null : Table.utc(run.started()) + " UTC")
                .add(run.state().ended() ? "took" : "so far", Table.duration(run.seconds()))
                .addIfSet("period", run.period());
        row.inputs().forEach((name, path) -> facts.add(name, Table.path(path)));
        facts.add("output", Table.path(row.output())).print(out);

        Table nodes = new Table().add("NODE", "STATE", "TOOK");
        for (Node node : detail.nodes()) {
            add(nodes, "", node);
            if (node.type().equals("sub-workflow")) {
                detail.round().stream()
                        .filter(inner -> inner.type().equals("java"))
                        .forEach(inner -> add(nodes, "  ", inner));
            }
        }
        out.println();
        nodes.print(out);

        if (!detail.report().isEmpty()) {
            out.println();
            figures(detail.report()).print(out);
        }
        if (run.state() == State.FAILED || run.state() == State.KILLED) {
            out.println();
            out.println("To go on from here: howdah rerun " + run.id());
        }
    }

    private static Table figures(JsonNode report) {
        Table figures = new Table();
        JsonNode history = report.path("history");
        JsonNode latest = history.path(history.size() - 1);
        for (String key : FIGURES) {
            JsonNode value = report.has(key) ? report.get(key) : latest.path(key);
            figures.addIfSet(key, value.isContainerNode() ? value.toString() : value.asText());
        }
        return figures;
    }

    private static void add(Table table, String indent, Node node) {
        if (node.type().equals("java") || node.type().equals("sub-workflow")) {
            table.add(indent + node.name(), node.state(), node.started() == null ? "" : Table.duration(node.seconds()));
        }
    }

    private static String state(RunRow row) {
        return row.run().state() + (row.node() == null ? "" : " at " + row.node());
    }
}
