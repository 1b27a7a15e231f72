package howdah.cli;

import howdah.client.Controls;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
        name = "suspend",
        description = {"Hold a run after its current pass, or a schedule with its runs."},
        footer = {
            "",
            "Examples:",
            "  howdah suspend 0000004-270102163000123-oozie-ann-W",
            "  howdah suspend 0000002-270102163000123-oozie-ann-C"
        })
final class SuspendCommand extends Order {
    @Override
    String give(Controls controls) throws IOException {
        return controls.suspend(id);
    }
}
