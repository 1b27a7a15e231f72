package howdah.bench;

import howdah.io.run.LocalFiles;
import howdah.io.settings.Settings;
import howdah.io.text.Digits;
import howdah.io.text.PointText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** Nanoseconds for each value of a file of points, from the page cache to a batch. */
public class Parse extends Timed {
    private static final int VALUES = 1 << 20;
    private static final int WIDTH = 32;

    @Param({"4-places", "17-digits", "quoted", "libsvm"})
    public String form = "";

    private final Configuration conf = LocalFiles.use(new Configuration());
    private Path file;
    private PointText text;

    @Setup
    public void write() throws IOException {
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < VALUES; i++) {
            double value = 20 * random.nextGaussian();
            String rounded = Digits.text(Math.rint(1e4 * value) / 1e4);
            rows.append(
                    switch (form) {
                        case "17-digits" -> Digits.text(value);
                        case "quoted" -> '"' + rounded + '"';
                        case "libsvm" -> (i % WIDTH * 1000 + 1 + random.nextInt(1000)) + ":" + rounded;
                        default -> rounded;
                    });
            rows.append(i % WIDTH == WIDTH - 1 ? '\n' : form.equals("libsvm") ? ' ' : ',');
        }
        file = Files.writeString(Files.createTempFile("points", ".txt"), rows);
        text = PointText.inspect(conf, Settings.of(Map.of()), file.toString());
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    @OperationsPerInvocation(VALUES)
    public void value(Blackhole sink) throws IOException {
        for (int split = 0; split < text.splitCount(); split++) {
            text.read(conf, split, sink::consume);
        }
    }
}
