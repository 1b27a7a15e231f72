package howdah.cli;

import howdah.client.Oozie;
import howdah.dashboard.Dashboard;
import howdah.dashboard.LoopbackServer;
import howdah.io.run.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "dashboard",
        description = {
            "Serve the dashboard, /api/runs and /metrics in front of any Oozie.",
            "It listens on loopback only, and prints its address, which holds the secret that keeps other users out."
        },
        footer = {
            "",
            "Examples:",
            "  howdah dashboard --oozie http://oozie-host:11000/oozie",
            "  howdah dashboard --port 11001 --secret-file ~/.howdah/dashboard-secret"
        })
final class DashboardCommand implements Callable<Integer> {
    @Mixin
    Target target;

    @Option(names = "--port", paramLabel = "N", description = "The port. Default: a free one.")
    int port;

    @Option(
            names = "--secret-file",
            paramLabel = "FILE",
            description = "Keep the secret in this file, which is created if missing. Default: a new secret.")
    @Nullable
    Path secretFile;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Oozie oozie = target.oozie();
        String secret = secretFile == null ? LoopbackServer.newSecret() : LoopbackServer.secretIn(secretFile);
        try (LoopbackServer server = LoopbackServer.bind(port, secret)) {
            Dashboard.mount(server, oozie, Installation.hadoop());
            server.start();
            String url = server.url() + "/";
            System.out.println(target.json ? Json.MAPPER.writeValueAsString(Map.of("url", url)) : url);
            System.err.println("Showing " + oozie.name() + " until Ctrl-C.");
            Thread.currentThread().join();
        }
        return 0;
    }
}
