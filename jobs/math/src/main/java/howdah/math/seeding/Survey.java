package howdah.math.seeding;

import howdah.math.Parallel;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Nearest;
import howdah.math.kmeans.Points;
import howdah.math.kmeans.Screen;
import howdah.math.kmeans.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Where some centroids are too few for the sample, and where one of them would be missed least. */
final class Survey {
    /** A new centroid starts this share of the way from an old one to one of its points. */
    private static final double NUDGE = 0.05;

    final Centroid[] centroids;
    private final Sample sample;
    private final double[] errors;

    /** How much the error would rise without each centroid. */
    private final double[] utilities;

    /** One point of each cluster, as a block and a row, drawn with a leaning to those that add most to its error. */
    private final int[][] probes;

    Survey(Sample sample, Centroid[] centroids, SplittableRandom random, int threads) {
        this.sample = sample;
        this.centroids = centroids;
        List<Points> blocks = sample.blocks();
        Nearest[] searches = Nearest.each(threads, new Screen(sample.frame(), centroids));
        int[][] labels = new int[blocks.size()][blocks.get(0).count()];
        double[][] runnersUp = new double[blocks.size()][blocks.get(0).count()];
        double[][] distances = new double[blocks.size()][blocks.get(0).count()];
        Parallel.forEach(blocks.size(), threads, (worker, b) -> {
            searches[worker].label(sample.tiles().get(b), labels[b], runnersUp[b]);
            for (int row = 0; row < blocks.get(b).count(); row++) {
                distances[b][row] = sample.space().distance(blocks.get(b), row, centroids[labels[b][row]]);
            }
        });
        errors = new double[centroids.length];
        utilities = new double[centroids.length];
        probes = new int[centroids.length][2];
        for (int b = 0; b < blocks.size(); b++) {
            count(b, labels[b], runnersUp[b], distances[b], random);
        }
    }

    private void count(int b, int[] labels, double[] runnersUp, double[] distances, SplittableRandom random) {
        Points block = sample.blocks().get(b);
        for (int row = 0; row < block.count(); row++) {
            int c = labels[row];
            double error = block.weight(row) * distances[row];
            errors[c] += error;
            utilities[c] += block.weight(row) * Math.max(0, runnersUp[row] - distances[row]);
            if (random.nextDouble() * errors[c] < error) {
                probes[c][0] = b;
                probes[c][1] = row;
            }
        }
    }

    double error() {
        return Arrays.stream(errors).sum();
    }

    /** These centroids, and a new one beside each of the {@code count} with the largest errors. */
    Centroid[] breatheIn(int count) {
        Space space = sample.space();
        List<Centroid> more = new ArrayList<>(List.of(centroids));
        for (int c : rising(errors).subList(centroids.length - count, centroids.length)) {
            double[] old = centroids[c].coordinates();
            double[] point = sample.blocks().get(probes[c][0]).coordinates(probes[c][1], old.length);
            Arrays.setAll(point, j -> old[j] + NUDGE * (point[j] - old[j]));
            more.add(space.towards(point));
        }
        return more.toArray(Centroid[]::new);
    }

    /** These centroids without the {@code count} least useful. A removed one's nearest neighbour is needed, and stays. */
    Centroid[] breatheOut(int count) {
        Space space = sample.space();
        boolean[] removed = new boolean[centroids.length];
        boolean[] frozen = new boolean[centroids.length];
        int left = count;
        for (int c : rising(utilities)) {
            if (left > 0 && !frozen[c]) {
                removed[c] = true;
                left--;
                double[] gaps = IntStream.range(0, centroids.length)
                        .mapToDouble(other -> removed[other]
                                ? Double.POSITIVE_INFINITY
                                : space.distance(centroids[c], centroids[other]))
                        .toArray();
                frozen[IntStream.range(0, gaps.length).reduce(c, (a, b) -> gaps[b] < gaps[a] ? b : a)] = true;
            }
        }
        return IntStream.range(0, centroids.length)
                .filter(c -> !removed[c])
                .mapToObj(c -> centroids[c])
                .toArray(Centroid[]::new);
    }

    private static List<Integer> rising(double[] values) {
        return IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(c -> values[c]))
                .toList();
    }
}
