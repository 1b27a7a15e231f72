package howdah.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "multiply",
        description = {
            "Multiply two sparse matrices.",
            "Inputs are row,col,value triples, edge lists or Matrix Market. OUT is a directory of parts, or one file if it ends in .csv or .mtx."
        },
        footer = {
            "",
            "Examples:",
            "  howdah multiply examples/a.csv examples/b.csv -o out",
            "  howdah multiply graph.mtx graph.mtx -o paths.mtx",
            "  howdah multiply baskets.csv baskets.csv --transpose-a --top 10 -o together"
        })
final class MultiplyCommand implements Callable<Integer> {
    @Mixin
    MultiplyOptions options;

    @Mixin
    Submission submission;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return submission.run(options.settings());
    }
}
