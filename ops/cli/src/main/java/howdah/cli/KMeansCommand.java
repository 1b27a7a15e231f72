package howdah.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "kmeans",
        description = {
            "Cluster points with k-means.",
            "The input is delimited text, with or without a header, or libsvm."
        },
        footer = {
            "",
            "Examples:",
            "  howdah kmeans examples/points.csv -k 3 -o out",
            "  howdah kmeans customers.csv -k 2..20 --standardize --id customer --labels -o segments",
            "  howdah kmeans documents.svm -k 50 --distance cosine -o topics"
        })
final class KMeansCommand implements Callable<Integer> {
    @Mixin
    KMeansOptions options;

    @Mixin
    Submission submission;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return submission.run(options.settings());
    }
}
