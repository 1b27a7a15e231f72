package howdah.cli;

import howdah.dashboard.LoopbackServer;
import howdah.server.OozieServlets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs a small job of each kind, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    /** The argument is a scratch directory. */
    public static void main(String[] args) throws IOException {
        // Oozie's threads would keep a failed rehearsal alive.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> System.exit(1));
        Path scratch = Path.of(args[0]);
        Random random = new Random(1);
        // Large enough for the Vector API kernels to be chosen.
        String points = write(scratch.resolve("points"), 40_000, row -> random.nextFloat() + "," + random.nextFloat());
        String matrix = write(
                scratch.resolve("matrix"), 1 << 16, at -> (at >> 8) + "," + (at & 255) + "," + random.nextFloat());
        String small = write(scratch.resolve("small"), 9, row -> row + "," + row + ",0.5");
        String out = scratch.resolve("out").toString();
        // An empty URL keeps these jobs here, whatever OOZIE_URL says.
        run("kmeans", points, "-k", "50", "--max-iter", "5", "--labels", "-o", out + 1, "--oozie=");
        run("multiply", matrix, matrix, "-o", out + 2, "--oozie=");
        LoopbackServer http = LoopbackServer.bind(0, LoopbackServer.newSecret());
        OozieServlets.mount(http.context("/oozie"));
        http.start();
        run("multiply", small, small, "--method", "outer", "-o", out + 3, "--oozie=" + http.url() + "/oozie");
        System.exit(0);
    }

    private static String write(Path file, int lines, IntFunction<String> line) throws IOException {
        return Files.write(file, IntStream.range(0, lines).mapToObj(line).toList())
                .toString();
    }

    private static void run(String... args) {
        Main.commandLine(args[0]).execute(args);
    }
}
