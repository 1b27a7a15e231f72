package howdah.math.kmeans;

import howdah.math.Refusal;
import java.util.Arrays;

/**
 * How far a point is from a centroid. Inside this package a "distance" is squared and zoomed: Σ ((x - c) scale)².
 *
 * <p>Euclidean points and centroids keep the input's units, so what is written is exactly what was measured. The scale
 * holds the standardizing, and a power of two, the zoom, that keeps squares clear of overflow and underflow and changes
 * no digit. Under the cosine distance both are unit vectors, and the distance is 2 - 2 cos.
 */
public final class Space {
    /** The largest coordinate is zoomed to about 2^400, which leaves room to add up squares. */
    private static final int ZOOMED_EXPONENT = 400;

    final double[] scale;

    /** No scaled coordinate is above 2^(exponent + 1). */
    final int exponent;

    private final boolean cosine;
    private final Scaling scaling;
    private final double zoom;

    /** No point or centroid may be further from zero in column j than {@code reaches[j]}. */
    public Space(boolean cosine, Scaling scaling, double[] reaches) {
        this.cosine = cosine;
        this.scaling = scaling;
        int largest = Double.MIN_EXPONENT;
        for (int j = 0; j < reaches.length; j++) {
            int reach = Math.getExponent(Math.max(reaches[j], 0x1p-600));
            largest = Math.max(largest, reach - Math.getExponent(scaling.unit(j)));
        }
        zoom = cosine ? 1 : Math.scalb(1.0, Math.min(ZOOMED_EXPONENT - largest, 1000));
        exponent = cosine ? 0 : largest + Math.getExponent(zoom);
        scale = new double[reaches.length];
        Arrays.setAll(scale, j -> cosine ? 1 : zoom / scaling.unit(j));
    }

    public int dimensions() {
        return scale.length;
    }

    public boolean cosine() {
        return cosine;
    }

    /** Readies stored points, in place. Load has already normalized them, unless they must be standardized first. */
    public Points enter(Points points) {
        if (cosine && scaling.units().length > 0) {
            double[] values = points.values();
            for (int row = 0; row < points.count(); row++) {
                for (int at = points.start(row); at < points.start(row + 1); at++) {
                    int column = points.column(row, at);
                    values[at] = (values[at] - scaling.centre(column)) / scaling.unit(column);
                }
            }
            points.normalize();
        }
        return points;
    }

    /** The centroid that a user's row stands for. Missing coordinates are zeros. */
    public Centroid enter(double[] row) {
        Points point = enter(Points.of(Arrays.copyOf(row, dimensions())));
        if (cosine && point.isZero(0)) {
            throw new Refusal("A centroid has no direction, which the cosine distance needs. Remove or change it.");
        }
        return towards(point.values());
    }

    /** The input's units for a point or centroid. */
    public double[] leave(double[] coordinates) {
        double[] row = coordinates.clone();
        if (cosine) {
            Arrays.setAll(row, j -> scaling.centre(j) + row[j] * scaling.unit(j));
        }
        return row;
    }

    /** The centroid at these coordinates, which it keeps. */
    public Centroid at(double[] coordinates) {
        double norm = 0;
        double rest = 0;
        for (int j = 0; j < coordinates.length; j++) {
            double square = square(coordinates[j] * scale[j]);
            rest += Ledger.roundoff(norm, square);
            norm += square;
        }
        return new Centroid(coordinates, norm, rest);
    }

    public Centroid at(Points points, int row) {
        return at(points.coordinates(row, dimensions()));
    }

    /** The centroid nearest to these coordinates, which it keeps: under the cosine distance, their direction. */
    public Centroid towards(double[] coordinates) {
        if (cosine) {
            Points.of(coordinates).normalize();
        }
        return at(coordinates);
    }

    public double distance(Centroid from, Centroid to) {
        return denseDistance(from.coordinates(), 0, to.coordinates());
    }

    public double distance(Points points, int row, Centroid centroid) {
        if (cosine) {
            // Away from 0 this form is as precise, and a point that shares no column with any centroid ties exactly.
            double distance = 2 - 2 * dot(points, row, centroid.coordinates());
            if (distance > 0.5) {
                return distance;
            }
        }
        return points.sparse()
                ? sparseDistance(points, row, centroid)
                : denseDistance(points.values(), points.start(row), centroid.coordinates());
    }

    /** A distance as users see it: Euclidean, or 1 - cos. */
    public double shownDistance(double distance) {
        return cosine ? distance / 2 : length(distance);
    }

    /** A sum of distances as users see it: squared errors, or Σ (1 - cos). */
    public double shownError(double error) {
        return cosine ? error / 2 : error / zoom / zoom;
    }

    /** The length of a straight move, without the zoom. */
    public double length(double distance) {
        return Math.sqrt(distance) / zoom;
    }

    /** The mean variance of the columns, as a distance. */
    double variance(Spread spread) {
        if (cosine && scaling.units().length > 0) {
            return 1.0 / dimensions(); // Unit vectors around their mean.
        }
        double total = 0;
        for (int j = 0; j < spread.deviations().length; j++) {
            total += square(spread.deviations()[j] * scale[j]);
        }
        return total / dimensions();
    }

    private double denseDistance(double[] values, int from, double[] centroid) {
        double distance = 0;
        for (int j = 0; j < centroid.length; j++) {
            distance += square((values[from + j] - centroid[j]) * scale[j]);
        }
        return distance;
    }

    /** Direct differences on the point's columns, plus |c|² less those columns. That subtraction loses no digits. */
    private double sparseDistance(Points points, int row, Centroid centroid) {
        double[] coordinates = centroid.coordinates();
        double inside = 0;
        double outside = centroid.norm();
        double rest = centroid.normRest();
        for (int at = points.start(row), end = points.start(row + 1); at < end; at++) {
            int j = points.columns()[at];
            inside += square((points.values()[at] - coordinates[j]) * scale[j]);
            double square = square(coordinates[j] * scale[j]);
            rest += Ledger.roundoff(outside, -square);
            outside -= square;
        }
        return inside + Math.max(0, outside + rest);
    }

    private static double dot(Points points, int row, double[] centroid) {
        double dot = 0;
        for (int at = points.start(row), end = points.start(row + 1); at < end; at++) {
            dot += points.values()[at] * centroid[points.column(row, at)];
        }
        return dot;
    }

    private static double square(double x) {
        return x * x;
    }
}
