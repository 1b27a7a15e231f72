package howdah.cli;

import howdah.client.Controls;
import howdah.client.Reports;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(
        name = "rerun",
        description = {
            "Run a failed or killed run again, from the step where it stopped.",
            "A period runs again and replaces its own result. For a schedule, every period that failed, was killed or timed out does."
        },
        footer = {
            "",
            "Examples:",
            "  howdah rerun 0000004-270102163000123-oozie-ann-W",
            "  howdah rerun 0000002-270102163000123-oozie-ann-C",
            "  howdah rerun 0000002-270102163000123-oozie-ann-C@3"
        })
final class RerunCommand extends Order {
    @Override
    String give(Controls controls) throws IOException {
        return controls.rerun(id, new Reports(Installation.hadoop()));
    }
}
