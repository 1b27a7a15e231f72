package howdah.io.settings;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The values that a setting accepts, and the words that say so. */
record Kind(String expected, Predicate<String> test) {
    static final Kind TEXT = new Kind("text", value -> true);
    static final Kind PATH =
            new Kind("a path without control characters", value -> !value.matches("(?s).*\\p{Cntrl}.*"));
    static final Kind FLAG = oneOf("true", "false");
    static final Kind WHOLE = new Kind("a whole number of at most 18 digits", value -> value.matches("[-+]?\\d{1,18}"));
    static final Kind COUNT = new Kind("a whole number from 1 to 2147483647", value -> Integer.parseInt(value) > 0);
    static final Kind AMOUNT = new Kind("a number, 0 or more", Kind::isAmount);
    static final Kind SIZE = new Kind("a size such as 512k, 64m or 2g", value -> bytes(value) > 0);
    static final Kind COUNT_OR_RANGE = new Kind("a count such as 5, or a rising range such as 2..20", Kind::isRange);
    static final Kind DELIMITER = new Kind(
            "one ASCII character that is no part of a number, or tab or space",
            value -> value.matches("(?i)tab|space|\\\\t|[\\t -~&&[^\\p{Alnum}.+\"-]]"));

    static Kind oneOf(String... choices) {
        return new Kind(
                "one of " + String.join(", ", choices),
                value -> List.of(choices).contains(value.toLowerCase(Locale.ROOT)));
    }

    boolean accepts(String value) {
        try {
            return test.test(value);
        } catch (NumberFormatException | ArithmeticException notANumber) {
            return false;
        }
    }

    static long bytes(String size) {
        int last = size.length() - 1;
        int unit = "kmgt".indexOf(Character.toLowerCase(size.charAt(last))) + 1;
        return Math.multiplyExact(Long.parseLong(unit == 0 ? size : size.substring(0, last)), 1L << (10 * unit));
    }

    private static boolean isAmount(String value) {
        double amount = Double.parseDouble(value);
        return amount >= 0 && Double.isFinite(amount);
    }

    private static boolean isRange(String value) {
        String[] ends = value.split("\\.\\.", 2);
        int low = Integer.parseInt(ends[0]);
        return low > 0 && Integer.parseInt(ends[ends.length - 1]) >= low;
    }
}
