package howdah.cli.doctor;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What one check found. The cure is empty if all is well. */
public record Finding(Verdict verdict, String found, String cure) {
    /** A warning costs speed. A problem stops jobs. */
    public enum Verdict {
        OK,
        WARNING,
        PROBLEM;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Finding ok(String found) {
        return new Finding(Verdict.OK, found, "");
    }

    static Finding warning(String found, String cure) {
        return new Finding(Verdict.WARNING, found, cure);
    }

    static Finding problem(String found, String cure) {
        return new Finding(Verdict.PROBLEM, found, cure);
    }
}
