package howdah.math.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.math.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BlockTest {
    @Property(tries = 200, seed = "1")
    void tidyingSortsAddsInOrderAndDropsZeros(
            @ForAll long seed, @ForAll @IntRange(max = 600) int count, @ForAll boolean columnsAscend)
            throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int spread = random.nextBoolean() ? 1 : Integer.MAX_VALUE / 20;
        int[] rows = random.ints(count, 0, 20).map(row -> row * spread).toArray();
        int[] columns = random.ints(count, 0, 20).map(column -> column * spread).toArray();
        if (columnsAscend) {
            Arrays.sort(columns);
        }
        double[] values =
                random.ints(count, -3, 4).mapToDouble(value -> value / 10.0).toArray();
        SortedMap<Long, Double> expected = new TreeMap<>();
        for (int at = 0; at < count; at++) {
            expected.merge(Keys.of(rows[at], columns[at]), values[at], Double::sum);
        }
        expected.values().removeIf(sum -> sum == 0);

        Block block = new Block();
        block.add(rows, columns, values, 0, count / 3);
        block.add(rows, columns, values, count / 3, count);
        new Sorter().tidy(block);

        Map<Long, Double> found = new LinkedHashMap<>();
        Cells.into(found).accept(block);
        assertThat(found).containsExactlyEntriesOf(expected);
    }

    @Property(tries = 100, seed = "2")
    void mergingOverlappingRunsGivesOneTidyStream(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 6) int runs,
            @ForAll @IntRange(min = 1, max = 40) int page)
            throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        SortedMap<Long, Double> expected = new TreeMap<>();
        List<Block> pages = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            SortedMap<Long, Double> cells = Cells.random(random, 8, 60, random.nextInt(200), 1);
            cells.replaceAll((key, value) -> Math.signum(value));
            cells.forEach((key, value) -> expected.merge(key, value, Double::sum));
            Cells.block(cells).forEachPiece(page, new Block(), piece -> {
                pages.add(new Block());
                pages.get(pages.size() - 1).append(piece);
            });
        }
        expected.values().removeIf(sum -> sum == 0);
        pages.sort(Comparator.comparingLong(block -> block.key(0)));

        Map<Long, Double> found = new LinkedHashMap<>();
        BlockSink sink = Cells.into(found);
        Merge merge = new Merge(random.nextInt(1, 100));
        for (Block block : pages) {
            merge.add(block.key(0), block, 0, block.size(), sink);
        }
        merge.finish(sink);

        assertThat(found).containsExactlyEntriesOf(expected);
    }

    @Property(tries = 100, seed = "3")
    void keepsARangeOfColumns(
            @ForAll long seed, @ForAll @IntRange(max = 30) int from, @ForAll @IntRange(max = 30) int to)
            throws IOException {
        SortedMap<Long, Double> cells = Cells.random(new SplittableRandom(seed), 30, 30, 100, 1);
        Block block = Cells.block(cells);
        block.keepColumns(from, to);
        cells.keySet().removeIf(key -> Keys.column(key) < from || Keys.column(key) >= to);

        Map<Long, Double> found = new LinkedHashMap<>();
        Cells.into(found).accept(block);
        assertThat(found).containsExactlyEntriesOf(cells);
        assertThat(block.rows())
                .isEqualTo(cells.keySet().stream().map(Keys::row).distinct().count());
    }

    @Example
    void repeatedCellsThatOverflowAreRefused() {
        Block block = new Block();
        block.add(3, 4, 1e308);
        block.add(3, 4, 1e308);
        assertThatThrownBy(() -> new Sorter().tidy(block))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("row 3, column 4", "overflows");
    }
}
