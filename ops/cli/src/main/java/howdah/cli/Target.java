package howdah.cli;

import howdah.client.Oozie;
import howdah.math.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that talks to Oozie. */
final class Target {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--oozie",
            paramLabel = "URL",
            order = 90,
            description = "A cluster's Oozie, or a howdah server. Default: OOZIE_URL.")
    @Nullable
    String url;

    @Option(names = "--json", order = 91, description = "Print JSON instead of text.")
    boolean json;

    /** The Oozie that the user named, if any. */
    Optional<Oozie> named() {
        try {
            return Optional.ofNullable(url != null ? url : System.getenv("OOZIE_URL"))
                    .map(String::strip)
                    .filter(text -> !text.isEmpty())
                    .map(Oozie::connect);
        } catch (Refusal malformed) {
            throw new ParameterException(command.commandLine(), malformed.getMessage(), malformed);
        }
    }

    /** The Oozie that the user named. Naming none is bad usage. */
    Oozie oozie() {
        return named().orElseThrow(
                        () -> new ParameterException(
                                command.commandLine(),
                                "This needs an Oozie that keeps running. Give --oozie URL or set OOZIE_URL; howdah server starts one."));
    }
}
