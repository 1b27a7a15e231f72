package howdah.io.pass;

/**
 * What a pass needs, from which follow its place and how many of its tasks run at once.
 *
 * @param seconds a rough estimate of all its work on one core
 * @param sharedBytes what the tasks in one JVM hold once, through {@link Tasks#shared}
 * @param taskBytes the most that one task holds besides, without Hadoop's sort buffer
 * @param shuffleBytes roughly the most that one mapper emits, which sizes the sort buffer; 0 without reducers
 */
public record Demand(double seconds, long sharedBytes, long taskBytes, long shuffleBytes) {}
