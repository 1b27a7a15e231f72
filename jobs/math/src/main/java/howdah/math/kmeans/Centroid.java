package howdah.math.kmeans;

/**
 * A centroid of a {@link Space}.
 *
 * @param norm its squared length, which is norm + normRest to twice the precision of a double
 */
public record Centroid(double[] coordinates, double norm, double normRest) {}
