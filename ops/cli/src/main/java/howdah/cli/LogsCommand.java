package howdah.cli;

import howdah.cli.view.Table;
import howdah.client.Logs;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "logs",
        description = {
            "Print Oozie's log of a run, a schedule or a period.",
            "For k-means it includes the round that is running or that failed. On a cluster it names the YARN applications."
        },
        footer = {"", "Examples:", "  howdah logs 0000004-270102163000123-oozie-ann-W | less"})
final class LogsCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = Order.ID_HELP)
    String id;

    @Mixin
    Answer answer;

    @Override
    public Integer call() throws IOException {
        Logs logs = Logs.of(answer.oozie(), id);
        return answer.give(logs, out -> {
            logs.text().lines().map(Table::plain).forEach(out::println);
            if (logs.text().isBlank()) {
                out.println("Oozie has no log lines for " + id + ".");
            }
            if (!logs.applications().isEmpty()) {
                out.println();
                out.println("The jars' own logs are in YARN:");
                Table table = new Table();
                logs.applications()
                        .forEach(yarn -> table.add("  " + yarn.node(), "yarn logs -applicationId " + yarn.id()));
                table.print(out);
            }
        });
    }
}
