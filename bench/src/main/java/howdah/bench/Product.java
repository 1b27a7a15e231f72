package howdah.bench;

import howdah.math.matrix.Block;
import howdah.math.matrix.Multiplier;
import howdah.math.matrix.Panel;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Nanoseconds for each scalar product in the square of a matrix. */
public class Product extends Timed {
    private static final int PRODUCTS = 1 << 24;

    /** The kernel, and for the sparse one the entries in a row. */
    @Param({"sparse-4", "sparse-32", "dense-vector", "dense-portable"})
    public String kind = "";

    private final Block matrix = new Block();
    private Multiplier multiplier;

    @Setup
    public void prepare(Blackhole sink) {
        boolean dense = kind.startsWith("dense");
        String detail = kind.substring(kind.indexOf('-') + 1);
        System.setProperty("howdah.kernel", detail);
        int length = dense ? (int) Math.cbrt(PRODUCTS) : Integer.parseInt(detail);
        int side = PRODUCTS / length / length;
        int gap = side / length;
        for (int row = 0; row < side; row++) {
            for (int entry = 0; entry < length; entry++) {
                matrix.add(row, entry * gap + random.nextInt(gap), 1 + random.nextDouble());
            }
        }
        multiplier = Multiplier.by(new Panel(matrix), dense).into(sink::consume);
    }

    @Benchmark
    @OperationsPerInvocation(PRODUCTS)
    public void product() throws IOException {
        multiplier.accept(matrix);
        multiplier.finish();
    }
}
