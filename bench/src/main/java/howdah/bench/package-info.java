/** JMH benchmarks of the loops that a job spends its time in, each on one core. */
package howdah.bench;
