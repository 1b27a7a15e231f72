/** One run as every jar sees it: its working directory, its report, its output, and the way in from Oozie. */
package howdah.io.run;
