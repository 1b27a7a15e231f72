/** The sum pass. */
package howdah.sum;
