package howdah.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One command with nothing set up: the shipped workflows on the embedded Oozie. */
class CommandLineIT {
    @TempDir
    Path folder;

    @Test
    void theKMeansExampleRunsWithoutNoiseOrLitter(@TempDir Path temp) throws Exception {
        Howdah.Result result = Howdah.in(folder)
                .with("HOWDAH_OPTS", "-Djava.io.tmpdir=" + temp)
                .run(
                        "kmeans",
                        Data.example("points.csv"),
                        "--init",
                        Data.example("centroids.csv"),
                        "--max-shift",
                        "0.01",
                        "-o",
                        "out")
                .succeeded();

        assertThat(result.out()).contains("converged after 3 iterations", "7, 8, 2", "16.8607", "Result    out");
        assertThat(result.err().lines()).allMatch(line -> line.matches("Run \\S+-W|  (\\w+ pass|iteration \\d+): .*"));
        assertThat(Files.readAllLines(folder.resolve("out/centroids.csv")))
                .hasSize(3)
                .endsWith("1,3.5");
        assertThat(folder.toFile().list()).containsExactly("out");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void theMultiplyExampleTakesTheSumBranch() throws Exception {
        JsonNode report = Howdah.in(folder)
                .run(
                        "multiply",
                        Data.example("a.csv"),
                        Data.example("b.csv"),
                        "--method",
                        "outer",
                        "-o",
                        "c.csv",
                        "--json")
                .json();

        assertThat(report.path("passes").findValuesAsText("name")).containsExactly("load", "multiply", "sum");
        assertThat(Files.readAllLines(folder.resolve("c.csv")))
                .containsExactlyInAnyOrder(
                        "0,0,43", "0,1,46", "1,0,40", "1,1,70", "2,0,169", "2,1,202", "3,0,232", "3,1,280");
    }

    @Test
    void explainPrintsThePlanAndLeavesNothing() throws Exception {
        Howdah.Result result = Howdah.in(folder)
                .run("multiply", Data.example("a.csv"), Data.example("b.csv"), "--explain", "-o", "out")
                .succeeded();

        assertThat(result.out()).contains("18 multiplications", "no sum pass", "Shuffle", "Output");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void usersTextStaysTextInAnAsciiLocale() throws Exception {
        String odd = "é ${user.name} [1],{a}&amp;<b>%41'$(x)\\#?";
        Path inside = Files.createDirectory(folder.resolve(odd));
        Files.writeString(inside.resolve(odd + ":1.csv"), "${wf:id()};x\na;0\nb;1\nc;9\n");

        Howdah.in(inside)
                .with("LC_ALL", "C")
                .run(
                        "kmeans",
                        odd + ":1.csv",
                        "-k",
                        "2",
                        "--id",
                        "${wf:id()}",
                        "--labels",
                        "--step-iterations",
                        "1",
                        "-o",
                        odd)
                .succeeded();

        assertThat(Files.readAllLines(inside.resolve(odd).resolve("centroids.csv")))
                .containsExactlyInAnyOrder("0.5", "9");
        assertThat(inside.resolve(odd).resolve("labels")).isNotEmptyDirectory();
        assertThat(inside.toFile().list()).hasSize(2);
    }

    @Test
    void badDataIsOnePlainMessage() throws Exception {
        Files.writeString(folder.resolve("p.csv"), "1,2\n3,4o\n5,6\n");

        Howdah.Result result = Howdah.in(folder).run("kmeans", "p.csv", "-k", "2", "-o", "out");

        assertThat(result.exit()).isOne();
        assertThat(result.err().lines().skip(1))
                .singleElement()
                .asString()
                .startsWith("howdah: ")
                .contains("p.csv", "line 2", "4o");
        assertThat(folder.toFile().list()).containsExactly("p.csv");
    }

    @Test
    void flagsWinOverDefinesAndDefinesOverTheFile() throws Exception {
        Files.writeString(folder.resolve("my.properties"), "k = 2\nseed = 1\nmax-iter = 7\n");

        JsonNode settings = Howdah.in(folder)
                .run(
                        "kmeans",
                        Data.example("points.csv"),
                        "--config",
                        "my.properties",
                        "-Dseed=2",
                        "-Dk=4",
                        "-k",
                        "3",
                        "-o",
                        "out",
                        "--json")
                .json()
                .path("settings");

        assertThat(List.of("k", "seed", "max-iter", "tol"))
                .map(key -> settings.path(key).asText())
                .containsExactly("3", "2", "7", "1e-4");
    }

    @Test
    void badUsageExitsWithTwoAndAnUnreachableOozieWithOne() throws Exception {
        Howdah howdah = Howdah.in(folder);
        Howdah.Result unknownKey = howdah.run("kmeans", "p", "-k", "2", "-D", "maxiter=5", "-o", "out");
        Howdah.Result noK = howdah.run("kmeans", "p", "-o", "out");
        int freePort;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            freePort = socket.getLocalPort();
        }
        Howdah.Result away = howdah.run(
                "kmeans",
                "p",
                "-k",
                "2",
                "-o",
                "out",
                "--oozie",
                "http://127.0.0.1:" + freePort + "/howdah-s3cret/oozie");

        assertThat(List.of(unknownKey.exit(), noK.exit(), away.exit())).containsExactly(2, 2, 1);
        assertThat(unknownKey.err()).contains("Did you mean 'max-iter'?");
        assertThat(away.err()).contains("Cannot reach Oozie").doesNotContain("s3cret");
    }

    @Test
    void everyCommandsHelpHasExamples() throws Exception {
        String overview = Howdah.in(folder).run("--help").succeeded().out();
        List<String> commands = overview.substring(overview.indexOf("Commands:"), overview.indexOf("Examples:"))
                .lines()
                .filter(line -> line.matches("  \\w.*"))
                .map(line -> line.strip().split(" ")[0])
                .toList();

        assertThat(commands).hasSize(16);
        for (String command : commands) {
            assertThat(Howdah.in(folder).run(command, "--help").succeeded().out())
                    .contains("Examples:", "howdah " + command);
        }
    }

    @Test
    void theLoopOutrunsOoziesDepthLimit() throws Exception {
        assertThat(stepsOnALine(1000, 10, 60)).isEqualTo(60);
    }

    @Test
    @Tag("long")
    void theLoopRunsTwoThousandSteps() throws Exception {
        assertThat(stepsOnALine(40_000, 200, 2000)).isEqualTo(2000);
    }

    /** Centroids that start bunched at one end of a line of points spread out very slowly. */
    private int stepsOnALine(int points, int k, int most) throws Exception {
        Data.write(folder.resolve("points"), points, Long::toString);
        Data.write(folder.resolve("init"), k, Long::toString);
        return Howdah.in(folder)
                .run(
                        "kmeans",
                        "points",
                        "--init",
                        "init",
                        "--tol",
                        "0",
                        "--max-iter",
                        "" + most,
                        "--step-iterations",
                        "1",
                        "-o",
                        "out",
                        "--json")
                .json()
                .path("steps")
                .asInt();
    }
}
