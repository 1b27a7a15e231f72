package howdah.math.matrix;

/**
 * What the user asks of the planner. A size or a count of 0 leaves the choice to it.
 *
 * @param memory the bytes of data that a task running alone may hold
 * @param splitSize the bytes of blocks that one mapper reads
 * @param top the entries kept in each row
 * @param shuffleLimit the bytes beyond which a forced method is refused
 */
public record Wishes(
        Method method, int blockSize, long memory, long splitSize, int reducers, int top, long shuffleLimit) {}
