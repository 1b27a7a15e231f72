/** One step of Lloyd iterations. */
package howdah.step;
