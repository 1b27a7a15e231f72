/** One MapReduce job of a run: where it runs, how its tasks fail, and how its output appears whole. */
package howdah.io.pass;
