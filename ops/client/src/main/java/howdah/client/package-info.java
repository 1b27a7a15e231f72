/**
 * Runs and schedules as the command line and the dashboard show them. Everything is read from Oozie's API and the
 * runs' reports; nothing is stored. {@link howdah.client.Runs}, {@link howdah.client.Schedules} and
 * {@link howdah.client.Controls} are the ways in, and are safe to share between threads.
 */
package howdah.client;
