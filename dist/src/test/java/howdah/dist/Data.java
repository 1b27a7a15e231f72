package howdah.dist;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Inputs for the tests, and results in a form that can be compared. */
final class Data {
    private Data() {}

    static String example(String name) {
        return Howdah.ROOT.resolve("examples").resolve(name).toString();
    }

    static void write(Path file, long lines, LongFunction<String> line) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (long at = 0; at < lines; at++) {
                out.write(line.apply(at) + "\n");
            }
        }
    }

    /** Unsorted triples, which are also points in three dimensions. */
    static void triples(Path file, long entries, int side) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        write(
                file,
                entries,
                at -> random.nextInt(side) + "," + random.nextInt(side) + "," + random.nextInt(1, 1_000_000) / 1e3);
    }

    /** A digest of each data file of a result. */
    static Map<String, String> digests(Path result) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        try (Stream<Path> files = Files.walk(result)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".csv")).toList()) {
                digests.put(result.relativize(file).toString(), new DigestUtils("SHA-256").digestAsHex(file));
            }
        }
        return digests;
    }
}
