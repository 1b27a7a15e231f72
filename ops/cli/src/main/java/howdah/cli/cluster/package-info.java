/** A Hadoop cluster as the command line sees it: its addresses, the deployed versions, and local files staged there. */
package howdah.cli.cluster;
