package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server does not grow with the jobs that it has run. */
@Tag("long")
class SoakIT {
    private static final int AT_ONCE = 8;

    @TempDir
    Path folder;

    private int submitted;

    private record Usage(int threads, int handles, long heapBytes) {}

    @Test
    void twoHundredJobsEightAtATime() throws Exception {
        try (Howdah.Server server =
                Howdah.in(folder).with("HOWDAH_OPTS", "-Xmx384m").serve(folder.resolve("data"))) {
            // The first ones fill the pools and Derby's page cache.
            Usage before = runJobs(server, 80);
            Usage after = runJobs(server, 200);
            System.out.println(before + " grew to " + after);

            assertThat(after.threads()).isLessThanOrEqualTo(before.threads() + AT_ONCE);
            assertThat(after.handles()).isLessThanOrEqualTo(before.handles() + AT_ONCE);
            assertThat(after.heapBytes()).isLessThanOrEqualTo(before.heapBytes() + (8 << 20));
        }
    }

    private Usage runJobs(Howdah.Server server, int jobs) throws Exception {
        for (int done = 0; done < jobs; done += AT_ONCE) {
            List<Howdah.Started> batch = new ArrayList<>();
            for (int job = 0; job < AT_ONCE; job++) {
                String out = "out" + submitted++;
                batch.add(
                        job % 2 == 0
                                ? server.client()
                                        .start("kmeans", Data.example("points.csv"), "-k", "3", "--labels", "-o", out)
                                : server.client()
                                        .start(
                                                "multiply",
                                                Data.example("a.csv"),
                                                Data.example("b.csv"),
                                                "--method",
                                                "outer",
                                                "-o",
                                                out));
            }
            for (Howdah.Started job : batch) {
                job.finish().succeeded();
            }
        }
        long pid = server.started().process().pid();
        Process jcmd = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/jcmd").toString(), "" + pid, "GC.class_histogram")
                .start();
        String[] histogram =
                new String(jcmd.getInputStream().readAllBytes()).strip().split("\\s+");
        Path process = Path.of("/proc/" + pid);
        return new Usage(
                process.resolve("task").toFile().list().length,
                process.resolve("fd").toFile().list().length,
                Long.parseLong(histogram[histogram.length - 1]));
    }
}
