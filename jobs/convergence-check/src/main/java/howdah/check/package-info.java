/** Records a round and marks the end of the loop. */
package howdah.check;
