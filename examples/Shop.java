import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Makes up a shop's data for the walk-throughs, the same every time: {@code java examples/Shop.java FOLDER}. */
public final class Shop {
    private static final int CUSTOMERS = 5000;
    private static final int BASKETS = 50_000;
    private static final int DAYS = 3;
    private static final LocalDate FIRST_DAY = LocalDate.of(2025, 3, 1);
    private static final List<String> REGIONS = List.of("north", "east", "south", "west");

    /** The means of one kind of customer, and how much more it spends with each day. */
    private record Segment(double visits, double spend, double daysAway, double growth) {}

    private static final List<Segment> SEGMENTS = List.of(
            new Segment(22, 18, 3, 0),
            new Segment(5, 140, 8, 6),
            new Segment(7, 35, 12, 0),
            new Segment(2, 25, 70, 0));

    /** Each three in a row are often bought together. */
    private static final List<String> PRODUCTS = List.of(
            "pasta", "tomatoes", "basil", "coffee", "milk", "filters", "bread", "butter", "jam", "rice", "curry",
            "lentils");

    private Shop() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("Usage: java examples/Shop.java FOLDER");
            System.exit(2);
        }
        Path folder = Path.of(args[0]);
        Random random = new Random(1);
        for (int day = 0; day < DAYS; day++) {
            Path daily = Files.createDirectories(folder.resolve(FIRST_DAY.plusDays(day).toString()));
            Files.writeString(daily.resolve("customers.csv"), customers(random, day));
            Files.writeString(daily.resolve("_SUCCESS"), "");
        }
        Files.writeString(folder.resolve("baskets.csv"), baskets(random));
        StringBuilder names = new StringBuilder("product,name\n");
        for (int product = 0; product < PRODUCTS.size(); product++) {
            names.append(product + "," + PRODUCTS.get(product) + "\n");
        }
        Files.writeString(folder.resolve("products.csv"), names);
    }

    private static String customers(Random random, int day) {
        StringBuilder rows = new StringBuilder("customer,region,visits,spend,days_away\n");
        for (int customer = 0; customer < CUSTOMERS; customer++) {
            Segment segment = SEGMENTS.get(Math.min(customer % 5, SEGMENTS.size() - 1));
            rows.append(String.format(
                    Locale.ROOT,
                    "C%04d,%s,%.0f,%.2f,%.0f\n",
                    customer,
                    REGIONS.get(customer % REGIONS.size()),
                    around(random, segment.visits()),
                    around(random, segment.spend() + day * segment.growth()),
                    around(random, segment.daysAway())));
        }
        return rows.toString();
    }

    private static double around(Random random, double mean) {
        return mean * Math.exp(0.12 * random.nextGaussian());
    }

    private static String baskets(Random random) {
        StringBuilder rows = new StringBuilder("basket,product\n");
        for (int basket = 0; basket < BASKETS; basket++) {
            int first = 3 * random.nextInt(PRODUCTS.size() / 3);
            Set<Integer> bought = new TreeSet<>(List.of(random.nextInt(PRODUCTS.size())));
            for (int product = first; product < first + 3; product++) {
                if (random.nextDouble() < 0.9 - 0.2 * (product - first)) {
                    bought.add(product);
                }
            }
            for (int product : bought) {
                rows.append(basket + "," + product + "\n");
            }
        }
        return rows.toString();
    }
}
