/** Gives each point its nearest centroid. */
package howdah.assign;
