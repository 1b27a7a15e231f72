/** The one daemon of the pseudo-cluster that Maven's jars have no main class for. */
package howdah.cluster;
