package howdah.dashboard;

import howdah.client.RunFilter;
import howdah.io.settings.JobType;
import howdah.math.Refusal;
import java.util.List;
import java.util.function.Function;
import javax.servlet.ServletRequest;
import org.jspecify.annotations.Nullable;

/** The parameters of a request for a list. An empty one counts as absent. */
record Query(ServletRequest request) {
    private static final int LONGEST_PAGE = 1_000;

    RunFilter filter() {
        return new RunFilter(
                choice("job", List.of(JobType.values()), JobType::key),
                choice("state", RunFilter.STATES, Object::toString),
                text("user"));
    }

    int offset() {
        return number("offset", 0, 0, 100_000_000);
    }

    int limit(int usual) {
        return number("limit", usual, 1, LONGEST_PAGE);
    }

    private @Nullable String text(String name) {
        String value = request.getParameter(name);
        return value == null || value.isEmpty() ? null : value;
    }

    private <T> @Nullable T choice(String name, List<T> choices, Function<T, String> spelling) {
        String value = text(name);
        if (value == null) {
            return null;
        }
        List<String> words = choices.stream().map(spelling).toList();
        if (!words.contains(value)) {
            throw new Refusal(name + " must be one of " + String.join(", ", words) + ", not '" + value + "'.");
        }
        return choices.get(words.indexOf(value));
    }

    private int number(String name, int usual, int least, int most) {
        String value = text(name);
        if (value == null) {
            return usual;
        }
        int number = value.matches("\\d{1,9}") ? Integer.parseInt(value) : -1;
        if (number < least || number > most) {
            throw new Refusal(
                    name + " must be a whole number from " + least + " to " + most + ", not '" + value + "'.");
        }
        return number;
    }
}
