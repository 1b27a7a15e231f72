package howdah.cli;

import howdah.io.settings.JobType;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of multiply, run now or on a schedule. */
final class MultiplyOptions extends JobOptions {
    @Parameters(index = "0", paramLabel = "A", description = "The left matrix: a file, a directory of parts or a glob.")
    String a;

    @Parameters(index = "1", paramLabel = "B", description = "The right matrix.")
    String b;

    @Option(
            names = "--method",
            paramLabel = "M",
            order = 1,
            description = "auto, inner, block or outer. Default: ${DEFAULT-VALUE}.")
    String method;

    @Option(
            names = "--block-size",
            paramLabel = "N",
            order = 2,
            description = "The side of a cube under --method block.")
    String blockSize;

    @Option(names = "--transpose-a", order = 3, description = "Use the transpose of A.")
    boolean transposeA;

    @Option(names = "--transpose-b", order = 4, description = "Use the transpose of B.")
    boolean transposeB;

    @Option(names = "--top", paramLabel = "N", order = 5, description = "Keep only the N largest entries of each row.")
    String top;

    @Option(
            names = "--min-abs",
            paramLabel = "X",
            order = 6,
            description = "Keep only entries of at least this magnitude.")
    String minAbs;

    @Option(names = "--explain", order = 7, description = "Print the plan and its cost, and multiply nothing.")
    boolean explain;

    @Override
    JobType type() {
        return JobType.MULTIPLY;
    }
}
