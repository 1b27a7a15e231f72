package howdah.cli.schedule;

import howdah.io.settings.Parameters;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A path that may hold Oozie's date variables, such as ${YEAR}. All else in it is text, other ${...} included. */
public record Template(String path) {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(YEAR|MONTH|DAY|HOUR|MINUTE)}");

    private enum Field {
        YEAR("yyyy"),
        MONTH("MM"),
        DAY("dd"),
        HOUR("HH"),
        MINUTE("mm");

        final String pattern;

        Field(String pattern) {
            this.pattern = pattern;
        }
    }

    public boolean isDated() {
        return VARIABLE.matcher(path).find();
    }

    /** The path of one period. */
    public String at(ZonedDateTime time) {
        return spell(
                text -> text,
                field -> DateTimeFormatter.ofPattern(field.pattern, Locale.ROOT).format(time));
    }

    /** A dataset's URI template. */
    String uri() {
        return spell(Parameters::encode, field -> "${" + field + "}");
    }

    /** The glob that matches the path of every period. */
    String glob() {
        return spell(Parameters::escape, field -> "[0-9]".repeat(field.pattern.length()));
    }

    /** The SimpleDateFormat pattern that gives the glob of just one period's path. */
    String globFormat() {
        return spell(text -> quote(Parameters.escape(text)), field -> field.pattern);
    }

    /** How many names at the end of the path, after its dates, belong to a glob. A done-flag lies above them. */
    int globDepth() {
        List<String> names = Arrays.asList(path.split("/", -1));
        int depth = 0;
        for (int i = names.size() - 1; i >= 0; i--) {
            if (names.get(i).matches("(?s).*[*?].*")) {
                depth = names.size() - i;
            }
            if (new Template(names.get(i)).isDated()) {
                break;
            }
        }
        return depth;
    }

    /** Two apostrophes are one, inside quotes or outside, so text of nothing else cannot be put in quotes. */
    private static String quote(String text) {
        String doubled = text.replace("'", "''");
        return text.matches("'*") ? doubled : "'" + doubled + "'";
    }

    private String spell(UnaryOperator<String> text, Function<Field, String> variable) {
        StringBuilder spelled = new StringBuilder();
        int done = 0;
        for (Matcher found = VARIABLE.matcher(path); found.find(); done = found.end()) {
            spelled.append(text.apply(path.substring(done, found.start())));
            spelled.append(variable.apply(Field.valueOf(found.group(1))));
        }
        return spelled.append(text.apply(path.substring(done))).toString();
    }
}
