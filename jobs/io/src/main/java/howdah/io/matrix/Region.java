package howdah.io.matrix;

import howdah.math.matrix.Axis;
import howdah.math.matrix.Keys;

/** The entries of a matrix that lie in a range of keys and in a range of columns. Neither range holds its end. */
public record Region(long from, long to, int fromColumn, int toColumn) {
    public static final Region ALL = new Region(0, Keys.of(Integer.MAX_VALUE, 0), 0, Integer.MAX_VALUE);

    public Region keys(long first, long end) {
        return new Region(first, end, fromColumn, toColumn);
    }

    public Region rows(Axis axis, int slice) {
        return keys(Keys.of(axis.from(slice), 0), Keys.of(axis.to(slice), 0));
    }

    public Region columns(Axis axis, int slice) {
        return axis.slices() == 1 ? this : new Region(from, to, axis.from(slice), axis.to(slice));
    }

    boolean hasAllColumns() {
        return fromColumn == ALL.fromColumn && toColumn == ALL.toColumn;
    }
}
