/** Moves the finished result into place. */
package howdah.publish;
