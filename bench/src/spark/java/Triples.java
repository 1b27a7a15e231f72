import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Matrix entries in primitive arrays, so that Spark moves batches and not single entries. */
final class Triples implements Serializable {
    int[] rows = new int[16];
    int[] cols = new int[16];
    double[] values = new double[16];
    int size;

    /** Parses row,col,value lines into batches chosen by row modulo their number. */
    static Triples[] parse(Iterator<String> lines, int count) {
        Triples[] batches = new Triples[count];
        Arrays.setAll(batches, i -> new Triples());
        lines.forEachRemaining(line -> {
            int first = line.indexOf(',');
            int second = line.indexOf(',', first + 1);
            int row = Integer.parseInt(line, 0, first, 10);
            batches[row % count].add(
                    row, Integer.parseInt(line, first + 1, second, 10), Double.parseDouble(line.substring(second + 1)));
        });
        for (Triples batch : batches) {
            batch.resize(batch.size);
        }
        return batches;
    }

    private void add(int row, int col, double value) {
        if (size == rows.length) {
            resize(2 * size);
        }
        rows[size] = row;
        cols[size] = col;
        values[size++] = value;
    }

    private void resize(int capacity) {
        rows = Arrays.copyOf(rows, capacity);
        cols = Arrays.copyOf(cols, capacity);
        values = Arrays.copyOf(values, capacity);
    }

    /** Compressed sparse rows. */
    static final class Csr implements Serializable {
        int height;
        int width;
        final int[] starts;
        final int[] cols;
        final double[] values;

        Csr(List<Triples> batches) {
            for (Triples t : batches) {
                height = Math.max(height, Arrays.stream(t.rows).max().orElse(-1) + 1);
                width = Math.max(width, Arrays.stream(t.cols).max().orElse(-1) + 1);
            }
            starts = new int[height + 1];
            batches.forEach(t -> Arrays.stream(t.rows).forEach(row -> starts[row + 1]++));
            for (int row = 0; row < height; row++) {
                starts[row + 1] += starts[row];
            }
            cols = new int[starts[height]];
            values = new double[cols.length];
            int[] next = starts.clone();
            for (Triples t : batches) {
                for (int i = 0; i < t.size; i++) {
                    int at = next[t.rows[i]]++;
                    cols[at] = t.cols[i];
                    values[at] = t.values[i];
                }
            }
        }
    }
}
