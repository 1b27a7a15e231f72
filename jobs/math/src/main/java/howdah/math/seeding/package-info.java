/** Starting centroids and the choice of k, from a weighted sample that is drawn while the points are read. */
package howdah.math.seeding;
