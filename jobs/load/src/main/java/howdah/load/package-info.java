/** Opens a run, and turns its text into checked binary blocks. */
package howdah.load;
