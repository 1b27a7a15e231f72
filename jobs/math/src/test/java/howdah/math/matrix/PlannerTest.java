package howdah.math.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import howdah.math.Refusal;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private static final int MILLION = 1_000_000;
    private static final long SMALL = 176L << 20;
    private static final long LARGE = 4L << 30;

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void aMatrixThatFitsIsBroadcast() {
        Workload work = uniform(MILLION);
        Plan plan = plan(work, Method.AUTO, SMALL);
        assertThat(work.products()).isCloseTo(25.0 * MILLION, withinPercentage(20));
        assertThat(plan.broadcast()).isTrue();
        assertThat(plan.cut().cells()).isEqualTo(plan.cut().p()).isGreaterThan(8);
        assertThat(plan.shuffleBytes()).isZero();
    }

    @Test
    void aLargerOneIsCutByColumnsAndNeedsNoSum() {
        Plan plan = plan(uniform(10 * MILLION), Method.AUTO, SMALL);
        assertThat(plan.cut().q()).isGreaterThan(3);
        assertThat(plan.sumPass()).isFalse();
        assertFits(plan);
    }

    @Test
    void aFarLargerOneIsShuffledOnce() {
        Plan plan = plan(uniform(100 * MILLION), Method.AUTO, SMALL);
        assertThat(plan.broadcast()).isFalse();
        assertThat(plan.cut().q()).isOne();
        assertFits(plan);
    }

    @Test
    void aHugeRowAndAHugeColumnAreSplitByEveryMethod() {
        int side = 50 * MILLION;
        Sketch cross = sketch(
                side,
                side,
                2L * side,
                r -> r.nextBoolean() ? Keys.of(7, r.nextInt(side)) : Keys.of(r.nextInt(side), 7));
        Workload work = new Workload(new Sketch(1, side, 1, 1, new long[] {Keys.of(0, 7)}), cross);
        for (Method method : Method.values()) {
            Plan plan = plan(work, method, SMALL);
            assertThat(Math.min(plan.cut().q(), plan.cut().r())).isGreaterThan(3);
            assertFits(plan);
        }
    }

    @Test
    void rowsAreBalancedByProductsNotByEntries() {
        // The first tenth of the rows meets the one long row of B.
        Sketch a = sketch(MILLION, MILLION, MILLION, r -> {
            int row = r.nextInt(MILLION);
            return Keys.of(row, row < MILLION / 10 ? 0 : row);
        });
        Sketch b = sketch(MILLION, MILLION, 20_000, r -> Keys.of(0, r.nextInt(MILLION)));
        Axis rows = plan(new Workload(a, b), Method.AUTO, LARGE).cut().rows();
        assertThat(rows.sliceOf(MILLION / 10)).isEqualTo(rows.slices() - 1).isGreaterThan(8);
    }

    @Test
    void aDenseBlockGetsTheDenseKernelWhereverItLies() {
        Sketch far = sketch(MILLION, MILLION, MILLION, r -> Keys.of(r.nextInt(5000, 6000), r.nextInt(5000, 6000)));
        assertThat(plan(new Workload(far, far), Method.AUTO, LARGE).dense()).isTrue();
        assertThat(plan(uniform(MILLION), Method.AUTO, LARGE).dense()).isFalse();
    }

    @Test
    void theTextbookCutsFollowTheEntriesNotTheShape() {
        int far = Integer.MAX_VALUE - 1;
        Sketch corners =
                new Sketch(far + 1, far + 1, 3, 3, new long[] {Keys.of(0, 0), Keys.of(9, far), Keys.of(far, far)});
        Workload work = new Workload(corners, corners);
        assertThat(plan(work, Method.INNER, SMALL).cut())
                .extracting(Cut::p, Cut::q, Cut::r)
                .containsExactly(3, 2, 1);
        assertThat(plan(work, Method.OUTER, SMALL).cut())
                .extracting(Cut::p, Cut::q, Cut::r)
                .containsExactly(1, 1, 3);
        assertThat(plan(work, Method.BLOCK, SMALL).cut())
                .extracting(Cut::p, Cut::q, Cut::r)
                .containsExactly(2, 2, 2);
    }

    @Test
    void anAbsurdShuffleIsRefusedWithItsSize() {
        assertThatThrownBy(() -> plan(uniform(MILLION), Method.INNER, LARGE))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("--method inner", "TiB", "64.0 GiB", "--method auto");
    }

    private static void assertFits(Plan plan) {
        assertThat(plan.footprint().panelBytes() + plan.taskBytes()).isLessThan(SMALL);
    }

    private static Plan plan(Workload work, Method method, long memory) {
        return Planner.plan(work, new Wishes(method, 0, memory, 0, 0, 0, 64L << 30));
    }

    private Workload uniform(int side) {
        ToLongFunction<SplittableRandom> anywhere = r -> Keys.of(r.nextInt(side), r.nextInt(side));
        return new Workload(sketch(side, side, 5L * side, anywhere), sketch(side, side, 5L * side, anywhere));
    }

    private Sketch sketch(int rows, int columns, long entries, ToLongFunction<SplittableRandom> key) {
        long[] sample = LongStream.generate(() -> key.applyAsLong(random))
                .limit((long) Sketch.sampleSize(entries, SMALL))
                .sorted()
                .toArray();
        return new Sketch(rows, columns, entries, 8192, sample);
    }
}
