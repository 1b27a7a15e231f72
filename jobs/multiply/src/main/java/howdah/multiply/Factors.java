package howdah.multiply;

import howdah.io.matrix.MatrixFiles;
import howdah.io.matrix.MatrixFiles.Operand;
import howdah.io.matrix.StoredMatrix;
import howdah.io.pass.Tasks;
import howdah.io.run.Run;
import howdah.math.matrix.Plan;
import java.io.IOException;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** What load left: both matrices and the plan for their product. */
record Factors(Run run, Plan plan, StoredMatrix a, StoredMatrix b) {
    static Factors open(Run run) throws IOException {
        return new Factors(run, MatrixFiles.plan(run), Operand.A.open(run), Operand.B.open(run));
    }

    static Factors of(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
        return Tasks.shared(task, Factors.class, () -> open(Run.of(task)));
    }
}
