package howdah.io.matrix;

import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.matrix.Plan;
import java.io.IOException;
import java.util.Locale;

/** The files of a multiplication in its run's directory. */
public final class MatrixFiles {
    /** The folder of load's output. */
    public static final String BLOCKS = "blocks";

    /** Load writes it last, so a run that has it is ready to multiply. */
    public static final String PLAN = "plan.json";

    /** The folder of what the multiply pass leaves for the sum pass. */
    public static final String PARTIALS = "partials";

    /** In that folder, each task's entries and the list of their pages. */
    public static final String PARTIAL_ENTRIES = "c";

    public static final String PARTIAL_PAGES = "pages";

    /** A factor of C = A B, after any transposition. */
    public enum Operand {
        A(Setting.A, Setting.TRANSPOSE_A),
        B(Setting.B, Setting.TRANSPOSE_B);

        private final Setting path;
        private final Setting transpose;

        Operand(Setting path, Setting transpose) {
            this.path = path;
            this.transpose = transpose;
        }

        public String key() {
            return path.key();
        }

        public String path(Settings settings) {
            return settings.text(path);
        }

        public boolean isTransposed(Settings settings) {
            return settings.flag(transpose);
        }

        /** The operand whose text this one is parsed from: a file given twice is read once. */
        public Operand source(Settings settings) {
            return path(settings).equals(A.path(settings)) ? A : this;
        }

        /** The operand whose blocks hold this one. */
        public Operand holder(Settings settings) {
            return isTransposed(settings) == A.isTransposed(settings) ? source(settings) : this;
        }

        /** The file that lists the pages of all load's tasks. */
        public String pageList(Settings settings) {
            return holder(settings).key() + ".pages";
        }

        public StoredMatrix open(Run run) throws IOException {
            return StoredMatrix.open(run, BLOCKS + "/" + holder(run.settings()).key(), pageList(run.settings()));
        }
    }

    private MatrixFiles() {}

    public static Plan plan(Run run) throws IOException {
        return run.read(PLAN, Plan.class);
    }

    /** What one task of the multiply pass left for the sum pass. */
    public static StoredMatrix partial(Run run, int task) throws IOException {
        return StoredMatrix.open(run, PARTIALS + "/" + PARTIAL_ENTRIES, PARTIALS + "/" + numbered(PARTIAL_PAGES, task));
    }

    /** The name of one task's file. */
    public static String numbered(String name, int task) {
        return String.format(Locale.ROOT, "%s-%05d", name, task);
    }
}
