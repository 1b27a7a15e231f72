package howdah.math.matrix;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One side of the box of products, cut into slices.
 *
 * @param bounds ascending from 0 to the side's length; slice s lies between {@code bounds[s]} and {@code bounds[s + 1]}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Axis(int[] bounds) {
    public static Axis whole(int length) {
        return new Axis(new int[] {0, length});
    }

    /** Slices that begin at these ascending indices. The first reaches back to 0. */
    private static Axis starting(int[] starts, int length) {
        int[] bounds = new int[starts.length + 2];
        int count = 1;
        for (int at = 1; at < starts.length; at++) {
            if (starts[at] > starts[at - 1]) {
                bounds[count++] = starts[at];
            }
        }
        bounds[count++] = length;
        return new Axis(Arrays.copyOf(bounds, count));
    }

    /** At most this many slices, with equal shares of an ascending sample. */
    static Axis even(int[] sample, int slices, int length) {
        int[] starts = new int[Math.min(slices, sample.length)];
        Arrays.setAll(starts, slice -> sample[(int) ((long) sample.length * slice / starts.length)]);
        return starting(starts, length);
    }

    /**
     * At most this many slices that share the weight of an ascending sample. The shares taper from 1.5 times the mean,
     * so that the tasks that start last are short and the cores finish together.
     */
    static Axis tapered(int[] sample, double[] weights, int slices, int length) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        int[] starts = new int[Math.min(slices, sample.length)];
        int count = 0;
        double before = 0;
        for (int at = 0; at < sample.length && count < starts.length; before += weights[at++]) {
            double left = 1 - (double) count / starts.length;
            if (before >= total * (1 - left * Math.sqrt(left))) {
                starts[count++] = sample[at];
            }
        }
        return starting(Arrays.copyOf(starts, count), length);
    }

    /** Slices of one width. One that an ascending sample does not meet joins its neighbour, so empty ones cost nothing. */
    static Axis regular(int[] sample, int width, int length) {
        return starting(
                Arrays.stream(sample).map(index -> index - index % width).toArray(), length);
    }

    /** Cuts wherever either does. */
    Axis refine(Axis other) {
        IntStream starts =
                IntStream.concat(Arrays.stream(bounds, 0, slices()), Arrays.stream(other.bounds, 0, other.slices()));
        return starting(starts.sorted().toArray(), to(slices() - 1));
    }

    public int slices() {
        return bounds.length - 1;
    }

    public int from(int slice) {
        return bounds[slice];
    }

    public int to(int slice) {
        return bounds[slice + 1];
    }

    public int sliceOf(int index) {
        int slice = Arrays.binarySearch(bounds, 0, slices(), index);
        return slice < 0 ? ~slice - 1 : slice;
    }
}
