package howdah.math.seeding;

import howdah.math.kmeans.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps the first points that differ and could be centroids. Once it has enough, it costs nothing. */
public final class Distinct {
    private final int enough;
    private final boolean cosine;
    private final Set<Key> seen = new HashSet<>();
    private final List<Pick> picks = new ArrayList<>();

    public Distinct(int enough, boolean cosine) {
        this.enough = enough;
        this.cosine = cosine;
    }

    public void add(Points points) {
        for (int row = 0; row < points.count() && picks.size() < enough; row++) {
            if (points.weight(row) > 0 && !(cosine && points.isZero(row)) && !seen.contains(new Key(points, row))) {
                Points point = points.row(row);
                seen.add(new Key(point, 0));
                picks.add(new Pick(point, points.weight(row)));
            }
        }
    }

    public List<Pick> picks() {
        return picks;
    }

    /** Two points are the same if their non-zeros are. */
    private record Key(Points points, int row) {
        @Override
        public int hashCode() {
            long hash = 0;
            for (int at = points.start(row); at < points.start(row + 1); at++) {
                if (points.values()[at] != 0) {
                    hash = (hash + points.column(row, at)) * 31 + Double.hashCode(points.values()[at]);
                    hash *= 0x9E3779B97F4A7C15L;
                }
            }
            return Long.hashCode(hash);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && Arrays.equals(nonZeros(), key.nonZeros());
        }

        private double[] nonZeros() {
            double[] pairs = new double[2 * (points.start(row + 1) - points.start(row))];
            int length = 0;
            for (int at = points.start(row); at < points.start(row + 1); at++) {
                if (points.values()[at] != 0) {
                    pairs[length++] = points.column(row, at);
                    pairs[length++] = points.values()[at];
                }
            }
            return Arrays.copyOf(pairs, length);
        }
    }
}
