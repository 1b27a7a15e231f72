package howdah.math.seeding;

import howdah.math.kmeans.Points;
import java.util.ArrayList;
import java.util.List;

/** One point that was picked from the data, and the weight that it stands for. */
public record Pick(Points point, double weight) {
    private static final int BLOCK_ROWS = 1024;

    public static List<Pick> of(Points points) {
        List<Pick> picks = new ArrayList<>();
        for (int row = 0; row < points.count(); row++) {
            picks.add(new Pick(points.row(row), points.weight(row)));
        }
        return picks;
    }

    /** Joins picks into blocks, in their order. */
    public static List<Points> blocks(List<Pick> picks) {
        List<Points> blocks = new ArrayList<>();
        for (int from = 0; from < picks.size(); from += BLOCK_ROWS) {
            blocks.add(block(picks.subList(from, Math.min(picks.size(), from + BLOCK_ROWS))));
        }
        return blocks;
    }

    private static Points block(List<Pick> picks) {
        int count = picks.size();
        int[] starts = new int[count + 1];
        for (int row = 0; row < count; row++) {
            starts[row + 1] = starts[row] + picks.get(row).point.size();
        }
        Points first = picks.get(0).point;
        double[] values = new double[starts[count]];
        int[] columns = new int[first.sparse() ? values.length : 0];
        double[] weights = new double[count];
        for (int row = 0; row < count; row++) {
            Points point = picks.get(row).point;
            System.arraycopy(point.values(), 0, values, starts[row], point.size());
            if (first.sparse()) {
                System.arraycopy(point.columns(), 0, columns, starts[row], point.size());
            }
            weights[row] = picks.get(row).weight;
        }
        return new Points(count, first.width(), values, starts, columns, weights);
    }
}
