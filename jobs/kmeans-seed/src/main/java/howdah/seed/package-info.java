/** Chooses the starting centroids. */
package howdah.seed;
