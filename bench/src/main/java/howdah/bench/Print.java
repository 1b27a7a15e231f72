package howdah.bench;

import howdah.io.text.Digits;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.infra.Blackhole;

/** Nanoseconds for each number written, beside the JDK's own printer. */
public class Print extends Timed {
    private static final int COUNT = 1 << 14;

    private final double[] values = random.doubles(COUNT, -2, 2).toArray();
    private final int[] indices = random.ints(COUNT, 0, 1_000_000).toArray();
    private final byte[] out = new byte[COUNT * Digits.ROOM];

    @Benchmark
    @OperationsPerInvocation(COUNT)
    public int value() {
        int at = 0;
        for (double value : values) {
            at = Digits.writeDouble(out, at, value);
        }
        return at;
    }

    @Benchmark
    @OperationsPerInvocation(COUNT)
    public int index() {
        int at = 0;
        for (int index : indices) {
            at = Digits.writeInt(out, at, index);
        }
        return at;
    }

    @Benchmark
    @OperationsPerInvocation(COUNT)
    public void valueByJdk(Blackhole sink) {
        for (double value : values) {
            sink.consume(Double.toString(value));
        }
    }
}
