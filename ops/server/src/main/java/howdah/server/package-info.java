/** Oozie's own engine inside our process: for one command, or kept running behind its REST API. */
package howdah.server;
