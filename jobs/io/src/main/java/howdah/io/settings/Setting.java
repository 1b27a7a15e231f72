package howdah.io.settings;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The keys of {@code howdah.properties}, which holds each one's default and meaning. */
public enum Setting {
    JOB(Kind.oneOf("multiply", "kmeans", "assign")),
    A(Kind.PATH),
    B(Kind.PATH),
    POINTS(Kind.PATH),
    MODEL(Kind.PATH),
    OUTPUT(Kind.PATH),
    OVERWRITE(Kind.FLAG),
    PERIOD(Kind.TEXT),
    HEADER(Kind.oneOf("auto", "true", "false")),
    DELIMITER(Kind.DELIMITER),
    SKIP_BAD_ROWS(Kind.FLAG),
    FIRST_INDEX(Kind.oneOf("0", "1")),
    METHOD(Kind.oneOf("auto", "inner", "block", "outer")),
    BLOCK_SIZE(Kind.COUNT),
    TRANSPOSE_A(Kind.FLAG),
    TRANSPOSE_B(Kind.FLAG),
    TOP(Kind.COUNT),
    MIN_ABS(Kind.AMOUNT),
    EXPLAIN(Kind.FLAG),
    SHUFFLE_LIMIT(Kind.SIZE),
    K(Kind.COUNT_OR_RANGE),
    INIT(Kind.PATH),
    WARM_START(Kind.PATH),
    MAX_ITER(Kind.COUNT),
    TOL(Kind.AMOUNT),
    MAX_SHIFT(Kind.AMOUNT),
    SEED(Kind.WHOLE),
    STEP_ITERATIONS(Kind.COUNT),
    STEP_SECONDS(Kind.AMOUNT),
    COLUMNS(Kind.TEXT),
    ID(Kind.TEXT),
    WEIGHT(Kind.TEXT),
    STANDARDIZE(Kind.FLAG),
    DISTANCE(Kind.oneOf("euclidean", "cosine")),
    LABELS(Kind.FLAG),
    SAMPLE_SIZE(Kind.COUNT),
    TASK_MEMORY(Kind.SIZE),
    SPLIT_SIZE(Kind.SIZE),
    REDUCERS(Kind.COUNT),
    ATTEMPTS(Kind.COUNT),
    QUEUE(Kind.TEXT),
    LAUNCHER_QUEUE(Kind.TEXT),
    LAUNCHER_MEMORY(Kind.SIZE),
    LAUNCHER_SECONDS(Kind.AMOUNT),
    QUEUE_SECONDS(Kind.AMOUNT),
    DEPLOY_DIR(Kind.TEXT);

    // A Kind is immutable: its test is a pure function.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Kind kind;

    private final String key = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Setting(Kind kind) {
        this.kind = kind;
    }

    public static Optional<Setting> withKey(String key) {
        return Arrays.stream(values())
                .filter(setting -> setting.key.equals(key))
                .findFirst();
    }

    /** The name in files, after {@code -D}, and after {@code --}. */
    public String key() {
        return key;
    }

    /** True if the value names a file, a directory or a glob. */
    public boolean isPath() {
        return kind.equals(Kind.PATH);
    }

    Kind kind() {
        return kind;
    }
}
