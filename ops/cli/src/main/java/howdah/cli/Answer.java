package howdah.cli;

import howdah.client.ApiJson;
import howdah.client.Oozie;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** How an operator's command answers: as text for people, or as one JSON object. */
final class Answer {
    @Mixin
    Target target;

    Oozie oozie() {
        return target.oozie();
    }

    CommandLine commandLine() {
        return target.command.commandLine();
    }

    /** Prints one of the two forms, and returns the exit code. */
    int give(Object json, Consumer<PrintWriter> text) throws IOException {
        PrintWriter out = commandLine().getOut();
        if (target.json) {
            // As bytes, because JSON is UTF-8 in every locale.
            System.out.writeBytes(
                    ApiJson.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(json));
            System.out.println();
        } else {
            text.accept(out);
        }
        out.flush();
        return 0;
    }
}
