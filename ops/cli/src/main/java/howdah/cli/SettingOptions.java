package howdah.cli;

import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The two options that can give any setting. */
class SettingOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            order = 80,
            description = "Settings, written as in config/howdah.properties.")
    @Nullable
    Path config;

    @Option(names = "-D", paramLabel = "KEY=VALUE", order = 81, description = "One setting. It wins over --config.")
    Map<String, String> defines = new LinkedHashMap<>();

    /** The checked settings. A bad one is bad usage. */
    final Settings settings() {
        try {
            Map<String, String> values = new LinkedHashMap<>(readConfig());
            values.putAll(defines);
            return check(values);
        } catch (Refusal bad) {
            throw new ParameterException(command.commandLine(), bad.getMessage(), bad);
        }
    }

    /** Makes the settings from {@code -D} over {@code --config}. */
    Settings check(Map<String, String> values) {
        return Settings.of(values);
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
}
