package howdah.cli;

import howdah.io.settings.JobType;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of kmeans, run now or on a schedule. */
final class KMeansOptions extends JobOptions {
    @Parameters(index = "0", paramLabel = "POINTS", description = "A file, a directory of parts or a glob.")
    String points;

    @Option(
            names = "-k",
            paramLabel = "K",
            order = 1,
            description = "The number of clusters, or a range such as 2..20 to choose from.")
    String k;

    @Option(names = "--init", paramLabel = "FILE", order = 2, description = "Starting centroids, in place of -k.")
    String init;

    @Option(
            names = "--max-iter",
            paramLabel = "N",
            order = 3,
            description = "The most iterations. Default: ${DEFAULT-VALUE}.")
    String maxIter;

    @Option(
            names = "--tol",
            paramLabel = "X",
            order = 4,
            description =
                    "Stop once the centroids' summed squared shift is at most X times the columns' mean variance. 0 runs to a fixed point. Default: ${DEFAULT-VALUE}.")
    String tol;

    @Option(
            names = "--max-shift",
            paramLabel = "X",
            order = 5,
            description = "Stop once no centroid moves this far, in place of --tol.")
    String maxShift;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 6,
            description = "Seeds every random choice. Default: ${DEFAULT-VALUE}.")
    String seed;

    @Option(
            names = "--step-iterations",
            paramLabel = "N",
            order = 7,
            description = "The most iterations in one MapReduce job.")
    String stepIterations;

    @Option(
            names = "--columns",
            paramLabel = "LIST",
            order = 8,
            description = "The columns to use, by name or by number from 1, such as 2-5,7. Default: every numeric one.")
    String columns;

    @Option(
            names = "--id",
            paramLabel = "COLUMN",
            order = 9,
            description = "The column that names each point. Default: the row number, from 0.")
    String id;

    @Option(names = "--weight", paramLabel = "COLUMN", order = 10, description = "The column that weighs each point.")
    String weight;

    @Option(names = "--standardize", order = 11, description = "Scale every column to unit variance.")
    boolean standardize;

    @Option(
            names = "--distance",
            paramLabel = "D",
            order = 12,
            description = "euclidean or cosine. Default: ${DEFAULT-VALUE}.")
    String distance;

    @Option(names = "--labels", order = 13, description = "Also write the cluster of each point.")
    boolean labels;

    @Override
    JobType type() {
        return JobType.KMEANS;
    }
}
