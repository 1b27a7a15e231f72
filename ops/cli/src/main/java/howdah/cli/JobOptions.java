package howdah.cli;

import howdah.io.settings.JobType;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/**
 * The options of all three jobs. An option named {@code --KEY}, or a parameter labelled {@code KEY}, gives the setting
 * of that key, so the fields only hold picocli's text: {@link Settings} checks it and has the defaults.
 */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        showDefaultValues = false,
        defaultValueProvider = JobOptions.Defaults.class)
abstract class JobOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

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

    @Option(
            names = "--config",
            paramLabel = "FILE",
            order = 80,
            description = "Settings, written as in config/howdah.properties.")
    @Nullable
    Path config;

    @Option(names = "-D", paramLabel = "KEY=VALUE", order = 81, description = "One setting. It wins over --config.")
    Map<String, String> defines = new LinkedHashMap<>();

    abstract JobType type();

    /** Flags over {@code -D} over {@code --config}. Paths are still as the user typed them. */
    Settings settings() {
        try {
            Map<String, String> values = new LinkedHashMap<>(readConfig());
            values.putAll(defines);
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
        } catch (Refusal bad) {
            throw new ParameterException(command.commandLine(), bad.getMessage(), bad);
        }
    }

    private Map<String, String> readConfig() {
        if (config == null) {
            return Map.of();
        }
        try (Reader text = Files.newBufferedReader(config)) {
            return Settings.read(text);
        } catch (IOException unreadable) {
            throw new Refusal("Cannot read the settings in " + config + " (" + unreadable + ").");
        }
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
