package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive and a clone work where users put them. */
class ReleaseIT {
    private static final String BOTH_JOBS = """
            ./howdah kmeans "$EXAMPLES/points.csv" -k 3 --step-iterations 1 -o clusters
            ./howdah multiply "$EXAMPLES/a.csv" "$EXAMPLES/b.csv" -o c.csv
            """;

    @TempDir
    Path folder;

    private Howdah.Result bash(String script) throws Exception {
        Map<String, String> environment =
                Map.of("ROOT", Howdah.ROOT.toString(), "JOBS", BOTH_JOBS, "HOME", System.getProperty("user.home"));
        return new Howdah(Path.of("bash"), folder, environment).run("-ec", script);
    }

    @Test
    void theArchiveRunsReadOnlyThroughALinkForAnOrdinaryUser() throws Exception {
        Howdah.Result result = bash("""
                mkdir 'my tools' work
                tar -xzf "$ROOT"/dist/target/howdah-*.tar.gz -C 'my tools' --strip-components 1
                chmod -R a=rX 'my tools'
                trap 'chmod -R u+w "../my tools"' EXIT
                chmod 755 . && chmod 777 work && cd work
                ln -s '../my tools/bin/howdah' howdah
                echo 0,0,1 > secret.csv && chmod 0 secret.csv
                export EXAMPLES='../my tools/examples' HOME=$PWD/../'my tools'
                unset XDG_CACHE_HOME
                [ "$(id -u)" != 0 ] || demote='setpriv --reuid 65534 --regid 65534 --clear-groups'
                $demote bash -ec "$JOBS ! ./howdah multiply secret.csv secret.csv -o none"
                """).succeeded();

        assertBothResults(folder.resolve("work"));
        assertThat(result.err()).containsPattern("howdah: .*secret.csv.*(?i:permission)");
        assertThat(folder.resolve("my tools/config/completion.bash")).content().contains("--max-iter");
    }

    @Test
    @Tag("long")
    void aCloneBuildsItselfAndRuns() throws Exception {
        bash("git clone -q \"file://$ROOT\" clone && cd clone && XDG_CACHE_HOME=$PWD/../cache EXAMPLES=examples bash -ec \"$JOBS\"")
                .succeeded();

        assertBothResults(folder.resolve("clone"));
    }

    private static void assertBothResults(Path directory) throws Exception {
        assertThat(Files.readAllLines(directory.resolve("clusters/centroids.csv")))
                .hasSize(3);
        assertThat(Files.readAllLines(directory.resolve("c.csv"))).hasSize(8).contains("3,1,280");
    }
}
