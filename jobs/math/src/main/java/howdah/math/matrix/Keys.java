package howdah.math.matrix;

/** A cell's row and column in one long. Keys order the cells row by row. */
public final class Keys {
    private Keys() {}

    public static long of(int row, int column) {
        return (long) row << Integer.SIZE | column;
    }

    public static int row(long key) {
        return (int) (key >>> Integer.SIZE);
    }

    public static int column(long key) {
        return (int) key;
    }

    /** The first position, among ascending keys, that holds at least {@code key}. */
    static int search(long[] keys, long key) {
        int low = 0;
        for (int high = keys.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (keys[middle] < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
