package howdah.io.text;

import java.util.regex.Pattern;

/** What a cell that is no number looks like. These tests keep a damaged number from passing as a name or as text. */
final class Spelling {
    private static final Pattern MISSING =
            Pattern.compile("(?i)|[-+]?(nan|inf|infinity)|#?n/?a|null|none|nil|\\\\N|[-?.]|#[A-Z/0]+[!?]");

    /** Starts like a number and has no word in it, or has the letter O or l in place of a digit. */
    private static final Pattern MISTYPED =
            Pattern.compile("(?s)[^\\p{L}\\p{Nd}]{0,3}\\p{Nd}(?!.*\\p{L}{3}).*|[-+]?[oOlI][0-9]*[.,][0-9]+|[oO][0-9]+");

    /** 1,234.50 or $5 or 12% or (3) or 3- or 12 kg, but no date such as 1.2.2024. */
    private static final Pattern DECORATED = Pattern.compile("(?![0-9]++\\.[0-9]{1,2}\\.|[0-9.]{7,}+$)[-+(\\p{Sc}\\h]*+"
            + "\\p{Nd}[\\p{Nd}.,'\\h]*+([-%)\\p{Sc}]|(?<=\\h|\\.\\d{1,9})[\\p{L}°]{1,3})?");

    private static final Pattern HUGE = Pattern.compile("[-+]?[0-9.]++[eEdD]\\+?[0-9]{3,}");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9][0-9]{0,2},[0-9]{3}");

    private Spelling() {}

    static boolean isMissing(String cell) {
        return MISSING.matcher(cell).matches();
    }

    /** Whether the cell could stand where a number was meant. */
    static boolean isNumberLike(String cell) {
        return isMissing(cell) || MISTYPED.matcher(cell).matches();
    }

    static boolean isDecoratedNumber(String cell) {
        return DECORATED.matcher(cell).matches();
    }

    static boolean mayGroupThousands(String cell) {
        return MAYBE_THOUSANDS.matcher(cell).matches();
    }

    /** Why a cell, in the column with this label, gives no number. */
    static String problem(String cell, String column) {
        if (cell.isEmpty()) {
            return "the value in " + column + " is missing";
        }
        String value = Fault.quote(cell) + " in " + column;
        if (HUGE.matcher(cell).matches()) {
            return value + " is too large for a double";
        }
        if (isMissing(cell)) {
            return value + " is not a finite number";
        }
        return value + (isDecoratedNumber(cell) ? " is not a plain number such as -1234.5" : " is not a number");
    }
}
