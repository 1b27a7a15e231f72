package howdah.math.matrix;

import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Matrices as sorted maps from key to value: the naive form that the tests compare with. */
final class Cells {
    private Cells() {}

    /** Indices are multiples of {@code spread}. */
    static SortedMap<Long, Double> random(SplittableRandom random, int rows, int columns, int entries, int spread) {
        SortedMap<Long, Double> cells = new TreeMap<>();
        for (int entry = 0; entry < entries; entry++) {
            cells.put(
                    Keys.of(random.nextInt(rows) * spread, random.nextInt(columns) * spread), random.nextDouble(-1, 1));
        }
        return cells;
    }

    static Block block(Map<Long, Double> cells) {
        Block block = new Block();
        cells.forEach((key, value) -> block.add(Keys.row(key), Keys.column(key), value));
        return block;
    }

    /** Puts every entry in the map, and fails if a cell comes twice. */
    static BlockSink into(Map<Long, Double> cells) {
        return block -> {
            for (int at = 0; at < block.size(); at++) {
                if (cells.put(block.key(at), block.values()[at]) != null) {
                    throw new AssertionError("a cell came twice: " + Long.toHexString(block.key(at)));
                }
            }
        };
    }

    /** Adds each cell's terms by ascending inner index. */
    static SortedMap<Long, Double> product(SortedMap<Long, Double> a, SortedMap<Long, Double> b) {
        SortedMap<Long, Double> c = new TreeMap<>();
        a.forEach((left, factor) -> row(b, Keys.column(left))
                .forEach((right, value) ->
                        c.merge(Keys.of(Keys.row(left), Keys.column(right)), factor * value, Double::sum)));
        c.values().removeIf(sum -> sum == 0);
        return c;
    }

    static long products(SortedMap<Long, Double> a, SortedMap<Long, Double> b) {
        return a.keySet().stream()
                .mapToLong(key -> row(b, Keys.column(key)).size())
                .sum();
    }

    static SortedMap<Long, Double> row(SortedMap<Long, Double> cells, int row) {
        return cells.subMap(Keys.of(row, 0), Keys.of(row + 1, 0));
    }
}
