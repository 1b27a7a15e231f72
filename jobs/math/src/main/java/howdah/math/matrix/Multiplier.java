package howdah.math.matrix;

/**
 * Takes tidy rows of A, and hands their products with a panel of B to a sink. Entries of A that meet no row of the
 * panel are passed over. Every kernel rounds each product and adds them by ascending inner index, so all give the same
 * bits. The sink may get zeros, and a row's columns in any order.
 */
public interface Multiplier extends BlockSink {
    /** The scalar products of two entries so far. */
    long products();

    /** Makes a multiplier for each thread that shares a panel. */
    @FunctionalInterface
    interface Factory {
        Multiplier into(BlockSink sink);
    }

    /** Prepares a panel for the sparse kernel, or for the dense one if that is allowed and suits it. */
    static Factory by(Panel panel, boolean dense) {
        if (dense && DensePanel.suits(panel)) {
            DensePanel packed = new DensePanel(panel, Tile.fastest());
            return sink -> new DenseMultiplier(packed, sink);
        }
        return sink -> new SparseMultiplier(panel, sink);
    }
}
