package howdah.io.settings;

import java.util.List;
import java.util.Locale;

/** The three workflows. */
public enum JobType {
    MULTIPLY,
    KMEANS,
    ASSIGN;

    /** The name of the command, of the workflow's folder, and of the job in a report. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The inputs that the workflow requires, each a parameter of the same name. */
    public List<Setting> inputs() {
        return switch (this) {
            case MULTIPLY -> List.of(Setting.A, Setting.B);
            case KMEANS -> List.of(Setting.POINTS);
            case ASSIGN -> List.of(Setting.POINTS, Setting.MODEL);
        };
    }
}
