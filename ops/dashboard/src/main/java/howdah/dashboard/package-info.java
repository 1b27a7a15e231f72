/**
 * The dashboard's pages, JSON and metrics, the loopback server that guards them, and the self-contained HTML report.
 * Everything shown is read from Oozie and from the runs' reports; nothing is stored.
 */
package howdah.dashboard;
