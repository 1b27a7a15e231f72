package howdah.cli;

import howdah.io.settings.JobType;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of assign, run now or on a schedule. */
final class AssignOptions extends JobOptions {
    @Parameters(index = "0", paramLabel = "POINTS", description = "A file, a directory of parts or a glob.")
    String points;

    @Option(
            names = "--model",
            paramLabel = "KMEANS_OUT",
            required = true,
            order = 1,
            description = "The result of a k-means run. Its columns, scaling and distance are used.")
    String model;

    @Option(
            names = "--id",
            paramLabel = "COLUMN",
            order = 2,
            description = "The column that names each point. Default: the model's.")
    String id;

    @Override
    JobType type() {
        return JobType.ASSIGN;
    }
}
