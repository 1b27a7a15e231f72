package howdah.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "assign",
        description = {"Label new points with a saved k-means result."},
        footer = {"", "Examples:", "  howdah assign today.csv --model segments -o labels"})
final class AssignCommand implements Callable<Integer> {
    @Mixin
    AssignOptions options;

    @Mixin
    Submission submission;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return submission.run(options.settings());
    }
}
