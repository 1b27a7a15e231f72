package howdah.io.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import howdah.math.Refusal;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.configuration2.PropertiesConfiguration;
import org.apache.commons.configuration2.ex.ConfigurationException;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Checked values for every {@link Setting}: what the user gave, over the defaults. */
public final class Settings {
    public static final Settings DEFAULTS = new Settings(new TreeMap<>());

    private static final List<String> HADOOP_PREFIXES = List.of("mapreduce.", "yarn.", "fs.", "dfs.", "io.");

    private final SortedMap<String, String> given;

    private Settings(SortedMap<String, String> given) {
        this.given = Collections.unmodifiableSortedMap(given);
    }

    /** Checks the values, and refuses with every problem at once. An empty value stands for the default. */
    public static Settings of(Map<String, String> values) {
        SortedMap<String, String> given = new TreeMap<>(values);
        given.values().removeIf(String::isEmpty);
        List<String> problems = new ArrayList<>();
        new TreeMap<>(values).forEach((key, value) -> {
            Setting setting = Setting.withKey(key).orElse(null);
            if (setting == null && !isHadoops(key)) {
                problems.add("There is no setting '" + key + "'. Did you mean '" + nearest(key) + "'?");
            } else if (setting != null && !value.isEmpty() && !setting.kind().accepts(value)) {
                problems.add(key + " is '" + value + "', but must be "
                        + setting.kind().expected() + ".");
            }
        });
        if (!problems.isEmpty()) {
            throw new Refusal(String.join("\n", problems));
        }
        return new Settings(given);
    }

    /** Reads a properties file. Values stay as they are written: nothing in them is expanded. */
    public static Map<String, String> read(Reader text) throws IOException {
        PropertiesConfiguration file = new PropertiesConfiguration();
        try {
            file.read(text);
        } catch (ConfigurationException malformed) {
            throw new IOException(malformed.getMessage(), malformed);
        }
        Map<String, String> values = new TreeMap<>();
        file.getKeys().forEachRemaining(key -> {
            Object value = file.getProperty(key);
            values.put(key, String.valueOf(value instanceof List<?> all ? all.get(all.size() - 1) : value));
        });
        return values;
    }

    /** Refuses settings that do not make one job: something is missing, or two of them contradict each other. */
    public void checkComplete() {
        require(Setting.JOB);
        JobType job = choice(Setting.JOB, JobType.class);
        job.inputs().forEach(this::require);
        require(Setting.OUTPUT);
        if (job == JobType.KMEANS && !has(Setting.K) && !has(Setting.INIT)) {
            throw new Refusal("Give the number of clusters (-k 5), a range to choose from (-k 2..20), or starting"
                    + " centroids (--init FILE).");
        }
        if (has(Setting.K) && has(Setting.INIT)) {
            throw new Refusal(
                    "The starting centroids already fix the number of clusters. Give -k or --init, not both.");
        }
    }

    private void require(Setting setting) {
        if (!has(setting)) {
            throw new Refusal("The setting '" + setting.key() + "' is required.");
        }
    }

    /** What the user gave, without the defaults. */
    public SortedMap<String, String> given() {
        return given;
    }

    /** Every setting of ours that has a value. Hadoop's are left out, since they may hold secrets. */
    public SortedMap<String, String> used() {
        SortedMap<String, String> used = new TreeMap<>();
        for (Setting setting : Setting.values()) {
            if (has(setting)) {
                used.put(setting.key(), text(setting));
            }
        }
        return used;
    }

    /** The keys that go to Hadoop unchanged. */
    public Map<String, String> hadoop() {
        Map<String, String> hadoop = new TreeMap<>(given);
        hadoop.keySet().removeIf(key -> !isHadoops(key));
        return hadoop;
    }

    public Settings with(Setting setting, String value) {
        Map<String, String> values = new TreeMap<>(given);
        values.put(setting.key(), value);
        return of(values);
    }

    /** True if the setting has a value, given or by default. */
    public boolean has(Setting setting) {
        return !text(setting).isEmpty();
    }

    /** The value, or the empty string. */
    public String text(Setting setting) {
        String value = given.get(setting.key());
        return value != null ? value : Objects.requireNonNull(Defaults.VALUES.get(setting.key()));
    }

    public boolean flag(Setting setting) {
        return Boolean.parseBoolean(text(setting));
    }

    public int count(Setting setting) {
        return Integer.parseInt(text(setting));
    }

    public long whole(Setting setting) {
        return Long.parseLong(text(setting));
    }

    public double amount(Setting setting) {
        return Double.parseDouble(text(setting));
    }

    public long bytes(Setting setting) {
        return Kind.bytes(text(setting));
    }

    public <E extends Enum<E>> E choice(Setting setting, Class<E> choices) {
        return Enum.valueOf(choices, text(setting).toUpperCase(Locale.ROOT));
    }

    private static boolean isHadoops(String key) {
        return HADOOP_PREFIXES.stream().anyMatch(key::startsWith);
    }

    private static String nearest(String key) {
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        return Collections.min(
                Defaults.VALUES.keySet(),
                Comparator.<String>comparingInt(known -> distance.apply(key.toLowerCase(Locale.ROOT), known))
                        .thenComparing(Comparator.naturalOrder()));
    }

    private static final class Defaults {
        static final Map<String, String> VALUES = load();

        private static Map<String, String> load() {
            try (Reader text = new InputStreamReader(Settings.class.getResourceAsStream("/howdah.properties"), UTF_8)) {
                return read(text);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
    }
}
