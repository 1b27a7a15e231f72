package howdah.io.text;

import java.util.List;

/**
 * What one split held, or all of them together.
 *
 * @param rows the data rows that were read
 * @param skippedRows the data rows that could not be read, under {@code skip-bad-rows}
 * @param faults in a split's tally, the first few of those
 * @param skippedExamples in the total, the first few of those in words, each with its file, line and cause
 * @param width for libsvm, one more than the largest column seen
 * @param triangles for a symmetric matrix, the sides of the diagonal on which entries were listed
 */
public record Tally(
        long rows, long skippedRows, List<Fault> faults, List<String> skippedExamples, int width, int triangles) {
    static final int BELOW = 1;
    static final int ABOVE = 2;
    static final int EXAMPLES = 5;
}
