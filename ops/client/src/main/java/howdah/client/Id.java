package howdah.client;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one of Oozie's ids names. */
public enum Id {
    RUN,
    SCHEDULE,
    /** A schedule's id, an at sign, and the period's number from 1. */
    PERIOD;

    private static final Pattern SHAPE = Pattern.compile("\\w[\\w.-]*-(W|C|C@\\d{1,9})");

    /** Also the check that makes an id safe as a part of a URL. */
    public static Id kindOf(String id) throws NoSuchJob {
        Matcher shape = SHAPE.matcher(id);
        if (!shape.matches()) {
            throw new NoSuchJob("'" + id + "' is not the id of a run (ending in -W), a schedule (-C) or one of its"
                    + " periods (-C@3). howdah runs lists them.");
        }
        return switch (shape.group(1)) {
            case "W" -> RUN;
            case "C" -> SCHEDULE;
            default -> PERIOD;
        };
    }

    /** The schedule that a period belongs to. */
    public static String scheduleOf(String period) {
        return period.substring(0, period.indexOf('@'));
    }

    static String numberOf(String period) {
        return period.substring(period.indexOf('@') + 1);
    }

    /** Returns the id, if it is of this kind. */
    String check(String id) throws NoSuchJob {
        if (kindOf(id) != this) {
            throw new NoSuchJob(id + " is not a " + name().toLowerCase(Locale.ROOT) + "'s id.");
        }
        return id;
    }
}
