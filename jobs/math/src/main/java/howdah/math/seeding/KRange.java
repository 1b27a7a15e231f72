package howdah.math.seeding;

/** The numbers of clusters to choose from, both ends included. */
public record KRange(int low, int high) {
    /** Reads {@code 5} or {@code 2..20}. */
    public static KRange parse(String text) {
        String[] ends = text.split("\\.\\.", 2);
        return new KRange(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]));
    }

    public int count() {
        return high - low + 1;
    }

    public boolean contains(int k) {
        return k >= low && k <= high;
    }
}
