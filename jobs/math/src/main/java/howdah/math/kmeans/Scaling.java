package howdah.math.kmeans;

import java.util.Arrays;

/**
 * Standardizes column j as (x - centres[j]) / units[j]. Columns past the arrays' end stay as they are.
 *
 * @param centres empty for sparse points, which centring would make dense
 */
public record Scaling(double[] centres, double[] units) {
    public static final Scaling NONE = new Scaling(new double[0], new double[0]);

    /** A smaller deviation has no reciprocal to speak of, so its column counts as constant. */
    private static final double LEAST_DEVIATION = 1e-300;

    public static Scaling of(Spread spread, boolean sparse) {
        double[] units = Arrays.stream(spread.deviations())
                .map(deviation -> deviation < LEAST_DEVIATION ? 1 : deviation)
                .toArray();
        return new Scaling(sparse ? new double[0] : spread.means(), units);
    }

    double centre(int column) {
        return column < centres.length ? centres[column] : 0;
    }

    double unit(int column) {
        return column < units.length ? units[column] : 1;
    }
}
