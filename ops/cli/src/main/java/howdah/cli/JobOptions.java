package howdah.cli;

import howdah.io.settings.JobType;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/**
 * The options of all three jobs. An option named {@code --KEY}, or a parameter labelled {@code KEY}, gives the setting
 * of that key, so the fields only hold picocli's text: {@link Settings} checks it and has the defaults.
 */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        showDefaultValues = false,
        defaultValueProvider = JobOptions.Defaults.class)
abstract class JobOptions extends SettingOptions {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            order = 0,
            description = "Where the result goes.")
    String output;

    @Option(names = "--header", order = 70, description = "The first row names the columns, even if it is all numbers.")
    boolean header;

    @Option(names = "--no-header", order = 71, description = "The first row is data.")
    boolean noHeader;

    @Option(
            names = "--delimiter",
            paramLabel = "C",
            order = 72,
            description = "The character between fields, or tab or space. Default: found from the file.")
    String delimiter;

    @Option(names = "--skip-bad-rows", order = 73, description = "Leave out rows that cannot be read, and count them.")
    boolean skipBadRows;

    @Option(names = "--overwrite", order = 74, description = "Replace an earlier Howdah result at OUT.")
    boolean overwrite;

    abstract JobType type();

    /** Flags over {@code -D} over {@code --config}. Paths are still as the user typed them. */
    @Override
    Settings check(Map<String, String> values) {
        ParseResult parsed = command.commandLine().getParseResult();
        refuseBoth(parsed, "--header", "--no-header");
        refuseBoth(parsed, "--tol", "--max-shift");
        for (ArgSpec arg : parsed.matchedArgs()) {
            Setting.withKey(key(arg)).ifPresent(setting -> values.put(setting.key(), text(arg)));
        }
        if (noHeader) {
            values.put(Setting.HEADER.key(), "false");
        }
        values.put(Setting.JOB.key(), type().key());
        Settings settings = Settings.of(values);
        settings.checkComplete();
        return settings;
    }

    private static void refuseBoth(ParseResult parsed, String one, String other) {
        if (parsed.hasMatchedOption(one) && parsed.hasMatchedOption(other)) {
            throw new Refusal("Give " + one + " or " + other + ", not both.");
        }
    }

    private static String text(ArgSpec arg) {
        Object value = arg.getValue();
        if ("".equals(value)) {
            throw new Refusal("The value of " + key(arg) + " is empty.");
        }
        return String.valueOf(value);
    }

    private static String key(ArgSpec arg) {
        return arg instanceof OptionSpec option
                ? option.longestName().replaceFirst("^-+", "")
                : arg.paramLabel().toLowerCase(Locale.ROOT);
    }

    /** Lets the help show a default without repeating it. */
    static final class Defaults implements IDefaultValueProvider {
        @Override
        public @Nullable String defaultValue(ArgSpec arg) {
            return Setting.withKey(key(arg))
                    .filter(setting -> arg.type() == String.class)
                    .map(Settings.DEFAULTS::text)
                    .filter(value -> !value.isEmpty())
                    .orElse(null);
        }
    }
}
