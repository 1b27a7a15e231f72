package howdah.math.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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

class MultiplierTest {
    @Property(tries = 60, seed = "1")
    void theSparseKernelGivesTheBitsOfTheNaiveProduct(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int inner = random.nextInt(1, 300);
        int spread = List.of(1, 7, 4096, 700_000).get(random.nextInt(4));
        SortedMap<Long, Double> a = Cells.random(random, random.nextInt(1, 12), inner, random.nextInt(900), spread);
        SortedMap<Long, Double> b = Cells.random(random, inner, random.nextInt(1, 3000), random.nextInt(4000), spread);
        check(a, b, random.nextInt(1, 400), Multiplier.by(new Panel(Cells.block(b)), false));
    }

    @Property(tries = 8, seed = "2")
    void bothDenseKernelsGiveThoseBitsToo(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int rows = random.nextInt(1, 110);
        int inner = random.nextInt(1, 260);
        int columns = random.nextInt(1, 40);
        SortedMap<Long, Double> a = Cells.random(random, rows, inner, rows * inner / 2, 1);
        SortedMap<Long, Double> b = Cells.random(random, inner, columns, inner * columns, 1);
        for (Tile tile : List.of(new VectorTile(), new PortableTile())) {
            DensePanel panel = new DensePanel(new Panel(Cells.block(b)), tile);
            check(a, b, random.nextInt(1, 400), sink -> new DenseMultiplier(panel, sink));
        }
    }

    @Example
    void aRowOutgrowsItsTableWhileItIsOpen() throws IOException {
        SplittableRandom random = new SplittableRandom(3);
        SortedMap<Long, Double> a = Cells.random(random, 2, 400, 2000, 1);
        SortedMap<Long, Double> b = Cells.random(random, 400, 300_000, 100_000, 1);
        check(a, b, 5, Multiplier.by(new Panel(Cells.block(b)), false));
    }

    @Property(tries = 100, seed = "4")
    void theTopIsTheLargestValuesWithTiesToTheLowestColumn(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int most) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        SortedMap<Long, Double> cells = Cells.random(random, 4, 60, 150, 1);
        cells.replaceAll((key, value) -> Math.rint(5 * value));
        Map<Long, Double> expected = new LinkedHashMap<>();
        for (int row = 0; row < 4; row++) {
            Cells.row(cells, row).entrySet().stream()
                    .filter(cell -> Math.abs(cell.getValue()) >= 2)
                    .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                    .limit(most)
                    .forEach(cell -> expected.put(cell.getKey(), cell.getValue()));
        }

        Map<Long, Double> found = new LinkedHashMap<>();
        BlockSink sink = new Cutoff(2, new Top(most, Cells.into(found)));
        Cells.block(cells).forEachPiece(random.nextInt(1, 50), new Block(), sink);
        sink.finish();

        assertThat(found).containsExactlyEntriesOf(expected);
    }

    /** Feeds A in pieces that end in the middle of rows. */
    private static void check(
            SortedMap<Long, Double> a, SortedMap<Long, Double> b, int piece, Multiplier.Factory kernel)
            throws IOException {
        SortedMap<Long, Double> found = new TreeMap<>();
        Multiplier multiplier = kernel.into(new Cutoff(0, Cells.into(found)));
        Cells.block(a).forEachPiece(piece, new Block(), multiplier);
        multiplier.finish();
        assertThat(found).isEqualTo(Cells.product(a, b));
        assertThat(multiplier.products()).isEqualTo(Cells.products(a, b));
    }
}
