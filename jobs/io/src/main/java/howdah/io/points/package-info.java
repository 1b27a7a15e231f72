/**
 * The files of a k-means or assign run. Load leaves the points in {@code points/}, seed and each step leave a
 * {@link howdah.io.points.Round} in {@code steps/}, and the last jar writes the {@link howdah.io.points.Result}.
 */
package howdah.io.points;
