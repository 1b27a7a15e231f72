package howdah.math.matrix;

import java.util.Arrays;

/**
 * Counts the products of A and a panel of B without computing them, and computes a few cells of C in full. The
 * findings for different panels add up.
 */
public final class Census implements BlockSink {
    /**
     * For each probed cell: its value, the products that fall on it, and those that fall on its row.
     *
     * @param products all the products
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Findings(long products, double[] values, long[] terms, long[] rowTerms) {
        public static Findings none(int probes) {
            return new Findings(0, new double[probes], new long[probes], new long[probes]);
        }

        public Findings plus(Findings other) {
            Findings sum = new Findings(products + other.products, values.clone(), terms.clone(), rowTerms.clone());
            for (int probe = 0; probe < values.length; probe++) {
                sum.values[probe] += other.values[probe];
                sum.terms[probe] += other.terms[probe];
                sum.rowTerms[probe] += other.rowTerms[probe];
            }
            return sum;
        }
    }

    private final Panel panel;
    private final long[] probes;
    private final Findings found;
    private long products;

    /** The probes are ascending keys of C. */
    public Census(Panel panel, long[] probes) {
        this.panel = panel;
        this.probes = probes;
        this.found = Findings.none(probes.length);
    }

    public Findings findings() {
        return new Findings(products, found.values, found.terms, found.rowTerms);
    }

    @Override
    public void accept(Block a) {
        int probe = a.rows == 0 ? 0 : Keys.search(probes, Keys.of(a.ids[0], 0));
        for (int row = 0; row < a.rows; row++) {
            long terms = 0;
            for (int at = a.starts[row]; at < a.starts[row + 1]; at++) {
                int rank = panel.rank(a.columns[at]);
                terms += rank < 0 ? 0 : panel.block.starts[rank + 1] - panel.block.starts[rank];
            }
            products += terms;
            for (; probe < probes.length && Keys.row(probes[probe]) <= a.ids[row]; probe++) {
                if (Keys.row(probes[probe]) == a.ids[row] && terms > 0) {
                    found.rowTerms[probe] += terms;
                    compute(probe, a, row);
                }
            }
        }
    }

    private void compute(int probe, Block a, int row) {
        Block b = panel.block;
        for (int at = a.starts[row]; at < a.starts[row + 1]; at++) {
            int rank = panel.rank(a.columns[at]);
            int match = rank < 0
                    ? -1
                    : Arrays.binarySearch(b.columns, b.starts[rank], b.starts[rank + 1], Keys.column(probes[probe]));
            if (match >= 0) {
                found.values[probe] += a.values[at] * b.values[match];
                found.terms[probe]++;
            }
        }
    }
}
