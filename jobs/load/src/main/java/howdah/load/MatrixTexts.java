package howdah.load;

import howdah.io.matrix.MatrixFiles.Operand;
import howdah.io.run.Run;
import howdah.io.text.MatrixText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The distinct inputs of a multiplication. Load's tasks take the splits of the first, then those of the second.
 *
 * @param texts one if both operands come from the same path, otherwise two
 */
record MatrixTexts(List<MatrixText> texts) {
    static final String NAME = "texts.json";

    static MatrixTexts inspect(Run run) throws IOException {
        List<MatrixText> texts = new ArrayList<>();
        for (Operand operand : Operand.values()) {
            if (operand.source(run.settings()) == operand) {
                texts.add(MatrixText.inspect(run.conf(), run.settings(), operand.path(run.settings())));
            }
        }
        return new MatrixTexts(texts);
    }

    int tasks() {
        return texts.stream().mapToInt(MatrixText::splitCount).sum();
    }

    MatrixText of(Operand operand) {
        return texts.get(operand == Operand.A ? 0 : texts.size() - 1);
    }

    int firstTask(Operand operand) {
        return operand == Operand.A ? 0 : tasks() - of(operand).splitCount();
    }

    /** The operands whose text this task reads. */
    List<Operand> operands(int task) {
        if (texts.size() == 1) {
            return List.of(Operand.values());
        }
        return List.of(task < firstTask(Operand.B) ? Operand.A : Operand.B);
    }
}
