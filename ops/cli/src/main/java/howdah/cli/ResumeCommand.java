package howdah.cli;

import howdah.client.Controls;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
        name = "resume",
        description = {"Let a suspended run or schedule go on. A schedule catches up on the periods that it missed."},
        footer = {
            "",
            "Examples:",
            "  howdah resume 0000004-270102163000123-oozie-ann-W",
            "  howdah resume 0000002-270102163000123-oozie-ann-C"
        })
final class ResumeCommand extends Order {
    @Override
    String give(Controls controls) throws IOException {
        return controls.resume(id);
    }
}
