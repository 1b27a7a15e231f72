/**
 * Exact float64 Lloyd iterations. A float32 screen finds the nearest centroid, and float64 settles what it cannot
 * tell apart. No result depends on the number of threads or on the kernel.
 */
package howdah.math.kmeans;
