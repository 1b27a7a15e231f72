package howdah.dashboard;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;

/** How the largest clusters differ from the whole, in the columns where they differ most. */
record Profile(List<String> columns, List<Row> rows) {
    private static final int MOST_COLUMNS = 12;
    private static final int MOST_CLUSTERS = 100;
    private static final int MOST_TRAITS = 3;

    /** The score from which a column is worth naming. */
    private static final double NOTABLE = 0.4;

    /**
     * One centroid.
     *
     * @param scores its distance from the mean in each of the columns, in standard deviations
     * @param traits its most unusual columns of all, such as "high income"
     */
    record Row(int cluster, double[] values, double[] scores, List<String> traits) {}

    static Profile of(Clusters result) {
        double[] middle = result.middle();
        double[] spread = result.spread();
        // Unit centroids and term counts get one yardstick for all columns, or the rarest terms would rank first.
        double widest = Math.max(StatUtils.max(spread), Double.MIN_NORMAL);
        boolean byColumn =
                result.report().has("columnDeviations") && result.report().has("columns") && !result.cosine();
        IntToDoubleFunction yardstick = byColumn ? result::deviation : column -> widest;
        int[] columns = Clusters.best(MOST_COLUMNS, spread.length, c -> spread[c] / yardstick.applyAsDouble(c))
                .sorted()
                .toArray();
        List<Row> rows = Clusters.best(MOST_CLUSTERS, result.centroids().length, result::size)
                .sorted()
                .mapToObj(cluster -> {
                    double[] centroid = result.centroids()[cluster];
                    double[] scores = new double[centroid.length];
                    Arrays.setAll(scores, c -> (centroid[c] - middle[c]) / yardstick.applyAsDouble(c));
                    return new Row(cluster, pick(centroid, columns), pick(scores, columns), traits(result, scores));
                })
                .toList();
        return new Profile(Arrays.stream(columns).mapToObj(result::columnName).toList(), rows);
    }

    private static List<String> traits(Clusters result, double[] scores) {
        return Clusters.best(MOST_TRAITS, scores.length, column -> Math.abs(scores[column]))
                .filter(column -> Math.abs(scores[column]) >= NOTABLE)
                .mapToObj(column -> (scores[column] > 0 ? "high " : "low ") + result.columnName(column))
                .toList();
    }

    private static double[] pick(double[] values, int[] columns) {
        return Arrays.stream(columns).mapToDouble(column -> values[column]).toArray();
    }
}
