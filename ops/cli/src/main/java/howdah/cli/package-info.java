/** The howdah command. It runs no pass itself: it submits workflows to Oozie and reports on them. */
package howdah.cli;
