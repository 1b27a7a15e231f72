package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import howdah.client.Oozie;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that is killed again and again while its runs are in their loops. */
@Tag("long")
class RestartIT {
    @TempDir
    Path folder;

    @Test
    void everyRunFinishesWithTheSameBytes() throws Exception {
        Data.write(folder.resolve("points"), 1000, Long::toString);
        Data.write(folder.resolve("init"), 4, Long::toString);
        Random random = new Random(1);
        List<String> runs = new ArrayList<>();
        for (int kill = 0; kill < 12; kill++) {
            try (Howdah.Server doomed = Howdah.in(folder).serve(folder.resolve("data"))) {
                while (runs.size() < 8 * (kill + 1)) {
                    runs.add(Oozie.connect(doomed.url()).submit(job("out" + runs.size())));
                }
                Thread.sleep(random.nextInt(1000, 2000));
                doomed.started().process().destroyForcibly();
            }
        }
        try (Howdah.Server server = Howdah.in(folder).serve(folder.resolve("data"))) {
            Oozie oozie = Oozie.connect(server.url());
            for (int number = 0; number < runs.size(); number++) {
                String run = runs.get(number);
                Howdah.await(run, () -> oozie.hasEnded(run));
                assertThat(oozie.status(run)).isEqualTo("SUCCEEDED");
                assertThat(Data.digests(folder.resolve("out" + number)))
                        .isNotEmpty()
                        .isEqualTo(Data.digests(folder.resolve("out0")));
            }
        }
    }

    private Map<String, String> job(String output) {
        return Howdah.kmeansProperties(
                folder.resolve("points").toString(),
                folder.resolve(output),
                "tol=0 max-iter=3 step-iterations=1 init=" + folder.resolve("init"));
    }
}
