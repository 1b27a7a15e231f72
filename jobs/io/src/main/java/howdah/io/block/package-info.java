/** Checksummed arrays of primitives, the form that data takes between passes. */
package howdah.io.block;
