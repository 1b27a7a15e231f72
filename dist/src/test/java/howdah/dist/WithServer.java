package howdah.dist;

import howdah.client.Oozie;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Gives the tests of a class one {@code howdah server} and one working directory. */
abstract class WithServer {
    @TempDir
    static Path directory;

    static Howdah.Server server;

    @BeforeAll
    static void start() throws Exception {
        server = Howdah.in(directory).serve(directory.resolve("data"));
    }

    @AfterAll
    static void stop() throws Exception {
        server.close();
    }

    /** Runs a command that must succeed. */
    static Howdah.Result howdah(String words) throws Exception {
        return server.client().run(words.split(" ")).succeeded();
    }

    /** For polling, which through the launcher would start a JVM each time. */
    static Oozie oozie() {
        return Oozie.connect(server.url());
    }
}
