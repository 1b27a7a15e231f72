package howdah.io.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import howdah.math.Refusal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Settings as a workflow's parameters. Oozie and Hadoop expand, trim and split the text that they carry, so values
 * travel percent-encoded, as in a URI. Only the working directory is spelled as a glob, since {@code fs:exists} reads
 * it as one.
 */
public final class Parameters {
    /** Holds blank-separated {@code key=value} pairs: every setting that has no parameter of its own. */
    public static final String OPTIONS = "options";

    /** The directory that holds the output's runs, one folder for each workflow id. */
    public static final String WORK = "work";

    /** Where the workflows and jars are: the installation, or a deployed version of it. */
    public static final String HOME = "howdah";

    /** Added to the output's path, it gives {@link #WORK}. */
    public static final String WORK_SUFFIX = ".howdah-work";

    private Parameters() {}

    /** The parameters of the job's workflow, all but {@link #HOME}. Paths must be absolute already. */
    public static Map<String, String> of(Settings settings) {
        Map<String, String> parameters = new TreeMap<>();
        Map<String, String> rest = new TreeMap<>(settings.given());
        rest.remove(Setting.JOB.key());
        for (Setting input : settings.choice(Setting.JOB, JobType.class).inputs()) {
            parameters.put(input.key(), encode(settings.text(input)));
            rest.remove(input.key());
        }
        parameters.put(Setting.OUTPUT.key(), encode(settings.text(Setting.OUTPUT)));
        rest.remove(Setting.OUTPUT.key());
        parameters.put(WORK, escape(settings.text(Setting.OUTPUT) + WORK_SUFFIX));
        StringJoiner options = new StringJoiner(" ");
        rest.forEach((key, value) -> options.add(encode(key) + "=" + encode(value)));
        parameters.put(OPTIONS, options.toString());
        parameters.put("launcherQueue", encode(launcherQueue(settings)));
        parameters.put("launcherMemory", Long.toString(settings.bytes(Setting.LAUNCHER_MEMORY) >> 20));
        return parameters;
    }

    /** Launchers share the passes' queue unless they have their own. */
    public static String launcherQueue(Settings settings) {
        return settings.text(settings.has(Setting.LAUNCHER_QUEUE) ? Setting.LAUNCHER_QUEUE : Setting.QUEUE);
    }

    /** Reads {@code key=value} arguments, and the pairs inside {@link #OPTIONS}. Later ones win. */
    public static Map<String, String> parse(List<String> pairs) {
        Map<String, String> values = new TreeMap<>();
        for (String pair : pairs) {
            String[] sides = pair.split("=", 2);
            if (sides.length == 2 && sides[0].equals(OPTIONS)) {
                values.putAll(parse(List.of(sides[1].split("\\s+", -1))));
            } else if (sides.length == 2) {
                values.put(decode(sides[0]), decode(sides[1]));
            } else if (!pair.isEmpty()) {
                throw new Refusal("'" + pair + "' is not key=value. Write a blank inside a value as %20.");
            }
        }
        return values;
    }

    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/")
                .replace("%3A", ":");
    }

    /** Undoes {@link #encode}. A plus, and a percent sign without two hex digits, stand for themselves. */
    public static String decode(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    /** The glob that matches only this path. It is also never well-formed markup, which Oozie would leave unescaped. */
    public static String escape(String path) {
        return path.replaceAll("[\\\\*?\\[\\]{};>]", "\\\\$0");
    }

    public static String unescape(String glob) {
        return glob.replaceAll("\\\\(.)", "$1");
    }
}
