package howdah.cli;

import howdah.server.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "server",
        description = {
            "Keep Oozie running on this machine, with schedules and a dashboard.",
            "It listens on loopback only. Its URL, written to DIR/url, holds the secret that keeps other users out."
        },
        showDefaultValues = true,
        footer = {"", "Examples:", "  howdah server &", "  export OOZIE_URL=$(cat ~/.howdah/server/url)"})
final class ServerCommand implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", defaultValue = "11000", description = "The port; 0 picks a free one.")
    int port;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:HOME:-${sys:user.home}}/.howdah/server",
            description = "Holds the database, the logs and the URL.")
    Path data;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Server server = Server.start(data.toAbsolutePath(), port, Installation.hadoopSite());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                server.close();
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
        }));
        // Output that is not a terminal may be a log that others read.
        System.out.println("Ready. The URL for OOZIE_URL is in " + data.resolve("url") + ".");
        System.out.println("Dashboard: "
                + (Boolean.getBoolean("howdah.terminal")
                        ? server.dashboardUrl()
                        : "that URL without its last word, oozie."));
        Thread.currentThread().join();
        return 0;
    }
}
