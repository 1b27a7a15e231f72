package howdah.cli;

import howdah.client.Controls;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
        name = "kill",
        description = {
            "Stop a run, a schedule with its runs, or one period.",
            "A run's finished passes are kept, so rerun can go on from them."
        },
        footer = {
            "",
            "Examples:",
            "  howdah kill 0000004-270102163000123-oozie-ann-W",
            "  howdah kill 0000002-270102163000123-oozie-ann-C",
            "  howdah kill 0000002-270102163000123-oozie-ann-C@3"
        })
final class KillCommand extends Order {
    @Override
    String give(Controls controls) throws IOException {
        return controls.kill(id);
    }
}
