/**
 * The product C = A B. Matrices flow as {@link howdah.math.matrix.Block}s in the order of their cells, so only one
 * {@link howdah.math.matrix.Panel} of B is ever held whole. The {@link howdah.math.matrix.Planner} cuts the panels.
 */
package howdah.math.matrix;
