package howdah.load;

import howdah.io.block.BlockWriter;
import howdah.io.matrix.MatrixFiles.Operand;
import howdah.io.matrix.Page;
import howdah.io.matrix.Region;
import howdah.io.matrix.StoredMatrix;
import howdah.io.run.Run;
import howdah.io.text.MatrixText;
import howdah.io.text.Tally;
import howdah.math.Refusal;
import howdah.math.matrix.Sketch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One operand after parsing and any transposition.
 *
 * @param declared its shape comes from a Matrix Market header rather than from its largest indices
 */
record MatrixInput(String name, Tally tally, boolean declared, Sketch sketch) {
    /** Joins what the tasks found, and writes the list of all the pages. */
    static MatrixInput join(Run run, MatrixTexts texts, Operand operand) throws IOException {
        MatrixText text = texts.of(operand);
        List<Tally> tallies = new ArrayList<>();
        List<Page> pages = new ArrayList<>();
        List<long[]> samples = new ArrayList<>();
        boolean transposed = operand.isTransposed(run.settings());
        int rows = transposed ? text.declaredColumns() : text.declaredRows();
        int columns = transposed ? text.declaredRows() : text.declaredColumns();
        for (int split = 0; split < text.splitCount(); split++) {
            MatrixSplit found = MatrixSplit.read(run, operand, texts.firstTask(operand) + split);
            tallies.add(found.tally());
            pages.addAll(found.pages());
            samples.add(found.sample());
            rows = Math.max(rows, found.rows());
            columns = Math.max(columns, found.columns());
        }
        Tally tally = text.finish(run.conf(), tallies);
        try (BlockWriter out = new BlockWriter(run.fs().create(run.path(operand.pageList(run.settings()))))) {
            Page.writeList(out, pages);
        }
        long[] sample = samples.stream().flatMapToLong(Arrays::stream).toArray();
        Arrays.sort(sample);
        StoredMatrix stored = operand.open(run);
        return new MatrixInput(
                operand.path(run.settings()) + (transposed ? " (transposed)" : ""),
                tally,
                text.declaredRows() >= 0,
                new Sketch(
                        Math.max(0, rows), Math.max(0, columns), stored.entries(), stored.overlap(Region.ALL), sample));
    }

    /** The columns of A and the rows of B. An inferred shape grows to meet the other; a declared one does not. */
    static int innerLength(MatrixInput a, MatrixInput b) {
        int inner = Math.max(a.sketch.columns(), b.sketch.rows());
        if ((a.declared && a.sketch.columns() < inner) || (b.declared && b.sketch.rows() < inner)) {
            throw new Refusal(
                    "The shapes do not agree: A is " + a.shape() + " and B is " + b.shape() + ", but A needs as"
                            + " many columns as B has rows. Check their order, or use --transpose-a or --transpose-b. A is "
                            + a.name + " and B is " + b.name + ".");
        }
        return inner;
    }

    Sketch shaped(int rows, int columns) {
        return new Sketch(rows, columns, sketch.entries(), sketch.overlap(), sketch.sample());
    }

    private String shape() {
        return (declared ? "" : "at least ") + sketch.rows() + " x " + sketch.columns();
    }
}
