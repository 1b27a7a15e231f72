package howdah.math.kmeans;

import java.util.Arrays;

/**
 * The weighted mean and standard deviation of each column.
 *
 * @param reaches no value of the column is further from zero
 */
public record Spread(double weight, double[] means, double[] deviations, double[] reaches) {
    /** The spread of points that are all at the origin. */
    public static Spread origin(double weight) {
        return new Spread(weight, new double[0], new double[0], new double[0]);
    }

    /** The same with columns of zeros added, up to this width. */
    public Spread widen(int width) {
        return new Spread(
                weight, Arrays.copyOf(means, width), Arrays.copyOf(deviations, width), Arrays.copyOf(reaches, width));
    }

    /** The spread of both sets of points. */
    public Spread plus(Spread other) {
        int width = Math.max(means.length, other.means.length);
        Spread both = widen(width);
        Spread added = other.widen(width);
        for (int j = 0; j < width; j++) {
            both.mix(j, weight, other.weight, added.means[j], added.deviations[j]);
            both.reaches[j] = Math.max(both.reaches[j], added.reaches[j]);
        }
        return new Spread(weight + other.weight, both.means, both.deviations, both.reaches);
    }

    /** With shares p and q, the variance is p s² + q t² + p q (difference of the means)². */
    void mix(int column, double ownWeight, double otherWeight, double mean, double deviation) {
        if (otherWeight > 0) {
            double p = ownWeight / (ownWeight + otherWeight);
            double q = otherWeight / (ownWeight + otherWeight);
            double gap = mean - means[column];
            double within = Math.hypot(Math.sqrt(p) * deviations[column], Math.sqrt(q) * deviation);
            means[column] += q * gap;
            deviations[column] = Math.hypot(within, Math.sqrt(p * q) * gap);
        }
    }
}
