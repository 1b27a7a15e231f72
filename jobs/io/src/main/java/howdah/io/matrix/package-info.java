/**
 * Matrices between passes. A stored matrix is a set of sorted runs, cut into pages, so any range of its rows can be
 * read in order by merging a few pages. The same pages go through the shuffle.
 */
package howdah.io.matrix;
