package howdah.math.kmeans;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Random points of the kinds that are hard on a float32 screen, with some of them as centroids. */
record Cloud(double[][] rows, List<Points> blocks, Space space, Workload workload, Centroid[] centroids) {
    static Cloud random(long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        int width = random.nextBoolean() ? random.nextInt(1, 4) : random.nextInt(4, 50);
        boolean sparse = random.nextInt(4) == 0;
        boolean lattice = random.nextInt(3) == 0;
        double offset = new double[] {0, 0, 1e9, -0x1p44}[random.nextInt(4)];
        double magnitude = new double[] {1, 1, 0x1p-700, 0x1p700}[random.nextInt(4)];
        double[][] rows = new double[random.nextInt(1, 700)][width];
        for (double[] row : rows) {
            double far = random.nextInt(200) == 0 ? Math.scalb(1.0, random.nextInt(200)) : 1;
            Arrays.setAll(row, j -> {
                double x = lattice ? random.nextInt(4) : random.nextGaussian();
                return sparse && random.nextBoolean() ? 0 : (offset + x * far) * magnitude;
            });
        }
        List<Points> blocks = new ArrayList<>();
        Moments moments = new Moments();
        for (int from = 0; from < rows.length; from += 100) {
            blocks.add(block(Arrays.copyOfRange(rows, from, Math.min(rows.length, from + 100)), sparse));
            moments.add(blocks.get(blocks.size() - 1), width);
        }
        Space space = new Space(false, Scaling.NONE, moments.spread().reaches());
        Centroid[] centroids = new Centroid[random.nextInt(1, 40)];
        Arrays.setAll(centroids, c -> space.enter(rows[random.nextInt(rows.length)]));
        long points = rows.length;
        return new Cloud(rows, blocks, space, new Workload(points, points * width, width, sparse), centroids);
    }

    Frame frame() {
        return new Frame(space, workload.sparse(), centroids, workload.multiplyAdds(centroids.length));
    }

    static Points block(double[][] rows, boolean sparse) {
        double[] values = new double[rows.length * rows[0].length];
        int[] columns = new int[values.length];
        int[] starts = new int[rows.length + 1];
        int at = 0;
        for (int row = 0; row < rows.length; row++) {
            for (int j = 0; j < rows[row].length; j++) {
                if (!sparse || rows[row][j] != 0) {
                    columns[at] = j;
                    values[at++] = rows[row][j];
                }
            }
            starts[row + 1] = at;
        }
        return new Points(rows.length, sparse ? 0 : rows[0].length, values, starts, columns, new double[0]);
    }
}
