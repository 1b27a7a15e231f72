package howdah.cli.doctor;

import howdah.cli.cluster.Cluster;
import howdah.cli.doctor.Finding.Verdict;
import howdah.client.Unreachable;
import howdah.io.run.Failure;
import howdah.math.Refusal;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;

/** The findings so far, by the name of their check. */
public final class Checkup {
    private final Map<String, Finding> findings = new LinkedHashMap<>();

    /**
     * Runs a check, and returns false if it found a problem.
     *
     * @param cure what to do if the check itself fails, unless Howdah's own message says so already
     */
    public boolean check(String name, String cure, Callable<Finding> check) {
        Finding finding;
        try {
            finding = check.call();
        } catch (Refusal | Failure | Unreachable explained) {
            String[] sentences = String.valueOf(explained.getMessage()).split("\\. (?=[^)]*$)", 2);
            finding = Finding.problem(sentences[0], sentences.length == 2 ? sentences[1] : cure);
        } catch (Exception failed) {
            finding = Finding.problem(Cluster.firstClause(failed), cure);
        }
        findings.put(name, finding);
        return finding.verdict() != Verdict.PROBLEM;
    }

    public Map<String, Finding> findings() {
        return Collections.unmodifiableMap(findings);
    }

    public boolean isHealthy() {
        return findings.values().stream().noneMatch(finding -> finding.verdict() == Verdict.PROBLEM);
    }

    public void print(PrintWriter out) {
        findings.forEach((name, finding) -> {
            out.printf("%-8s %-17s %s%n", finding.verdict(), name, finding.found());
            if (!finding.cure().isEmpty()) {
                out.printf("%-26s %s%n", "", finding.cure());
            }
        });
    }
}
