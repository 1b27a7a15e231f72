/** Runs and schedules as text for a terminal. */
package howdah.cli.view;
