package howdah.io.points;

/**
 * A run of blocks in one split's file: the least that a task or a thread reads.
 *
 * @param firstRow the number of the split's first data row in the whole input
 */
public record Piece(int split, long position, long bytes, long blocks, long firstRow) {}
