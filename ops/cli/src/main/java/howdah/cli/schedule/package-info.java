/** Turns what a user says about a schedule into the parameters of a coordinator, and foretells its periods. */
package howdah.cli.schedule;
