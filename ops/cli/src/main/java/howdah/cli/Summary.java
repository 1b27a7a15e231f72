package howdah.cli;

import java.util.List;
import java.util.Locale;

/** The few lines that end a run, from its report. */
final class Summary {
    private static final int MOST_SIZES = 20;
    private static final int MOST_EXAMPLES = 3;

    private final StringBuilder text = new StringBuilder();
    private final Figures report;

    private Summary(Figures report) {
        this.report = report;
    }

    /** An empty {@code result} means that the run only planned. */
    static String of(Figures report, String result) {
        Summary summary = new Summary(report);
        switch (report.get("job").toString()) {
            case "multiply" -> summary.product(result.isEmpty());
            case "kmeans" -> summary.clusters();
            default -> summary.points();
        }
        summary.notes();
        if (!result.isEmpty()) {
            summary.line("Result", result + " (" + report.get("seconds").seconds() + ")");
        }
        return summary.text.toString();
    }

    private void product(boolean onlyPlanned) {
        Figures plan = report.get("plan");
        if (onlyPlanned) {
            matrix("A", report.get("inputs").get("a"));
            matrix("B", report.get("inputs").get("b"));
        } else {
            matrix("Product", report);
        }
        line(
                "Plan",
                plan.get("method") + ": " + plan.get("cut").join(" x ") + " cells, "
                        + (plan.get("broadcast").isTrue() ? "B broadcast, " : "")
                        + (plan.get("sumPass").isTrue() ? "with a" : "no") + " sum pass");
        line("Work", report.get("multiplications").count("multiplication", "multiplications"));
        if (onlyPlanned) {
            line("Shuffle", "about " + plan.get("estimatedShuffleBytes").bytes());
            line(
                    "Output",
                    "about " + plan.get("estimatedEntries").count("entry", "entries") + ", "
                            + plan.get("estimatedOutputBytes").bytes());
        }
    }

    private void matrix(String name, Figures matrix) {
        line(
                name,
                matrix.get("shape").join(" x ") + ", " + matrix.get("entries").count("entry", "entries"));
    }

    private void clusters() {
        String label = "Choice";
        for (Figures candidate : report.get("choice").list()) {
            boolean chosen = candidate.get("k").number() == report.get("k").number();
            line(
                    label,
                    String.format(
                            Locale.ROOT,
                            "k = %-4s SSE %-12s silhouette %6.3f%s",
                            candidate.get("k"),
                            candidate.get("sse").rounded(),
                            candidate.get("silhouette").number(),
                            chosen ? "  (best)" : ""));
            label = "";
        }
        String iterations = report.get("iterations").count("iteration", "iterations");
        line(
                "Clusters",
                report.get("k").count() + ", "
                        + (report.get("converged").isTrue()
                                ? "converged after " + iterations
                                : "NOT converged after " + iterations + " (see --max-iter)"));
        points();
    }

    private void points() {
        line("Points", report.get("points").count());
        List<String> sizes =
                report.get("sizes").list().stream().map(Figures::toString).toList();
        line(
                "Sizes",
                String.join(", ", sizes.subList(0, Math.min(sizes.size(), MOST_SIZES)))
                        + (sizes.size() > MOST_SIZES ? ", ..." : ""));
        line("SSE", report.get("sse").rounded());
    }

    private void notes() {
        if (report.get("skippedRows").number() > 0) {
            line("Skipped", report.get("skippedRows").count("bad row", "bad rows"));
            report.get("skippedExamples").list().stream()
                    .limit(MOST_EXAMPLES)
                    .forEach(example -> line("", example.toString()));
        }
        report.get("notes").list().forEach(note -> line("Note", note.toString()));
        if (report.get("resumed").isTrue()) {
            line("Note", "Resumed: the passes that an earlier run had finished were not repeated.");
        }
    }

    private void line(String label, String value) {
        text.append(label).append(" ".repeat(10 - label.length())).append(value).append('\n');
    }
}
