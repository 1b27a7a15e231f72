/** The checks of {@code howdah doctor}. Each says what it found and, if that is a problem, the cure. */
package howdah.cli.doctor;
