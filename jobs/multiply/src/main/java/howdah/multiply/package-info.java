/** The multiply pass. */
package howdah.multiply;
