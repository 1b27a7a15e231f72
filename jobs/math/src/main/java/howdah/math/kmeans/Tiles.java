package howdah.math.kmeans;

/**
 * A block of points with its float32 copy in a {@link Frame}.
 *
 * @param values dense: tiles of {@link Kernel#TILE} points, each column by column. Sparse: in the points' own order
 * @param norms each point's squared length times 1 - ε, padded to whole tiles
 * @param error ε: a score's rounding error is below ε (|y|² + |z|²)
 */
public record Tiles(Points points, float[] values, float[] norms, float error) {}
