/**
 * Users' text in, and numbers out. A driver inspects the heads of the files once and stores what it found; each task
 * then reads one split with that knowledge, and the driver checks the tallies of them all.
 */
package howdah.io.text;
