package howdah.cli;

import howdah.cli.doctor.Checkup;
import howdah.cli.doctor.ClusterChecks;
import howdah.cli.doctor.Finding;
import howdah.cli.doctor.MachineChecks;
import howdah.cli.doctor.OozieChecks;
import howdah.client.Oozie;
import howdah.io.settings.Settings;
import howdah.server.Engine;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(
        name = "doctor",
        description = {
            "Check that jobs can run, and say how to cure what stops them.",
            "It checks Java, Oozie and the file system, and on a cluster also the sharelib and the queues. It exits"
                    + " with 1 if it finds a problem; a warning only costs speed."
        },
        footer = {
            "",
            "Examples:",
            "  howdah doctor",
            "  howdah doctor --oozie http://oozie.example.com:11000/oozie -D queue=analytics"
        })
final class DoctorCommand implements Callable<Integer> {
    @Mixin
    SettingOptions options;

    @Mixin
    Answer answer;

    @Override
    public Integer call() throws IOException {
        Settings settings = options.settings();
        Optional<Oozie> named = answer.target.named();
        Checkup checkup = new Checkup();
        MachineChecks.java(checkup);
        if (named.isEmpty()) {
            checkup.check("Oozie", "Check the temporary folder, or install Howdah again.", () -> {
                Engine.startForOneRun(Installation.hadoopSite());
                return Finding.ok("the embedded engine starts");
            });
        } else if (OozieChecks.server(checkup, named.get()) && !named.get().isHowdahServer()) {
            OozieChecks.sharelib(checkup, named.get());
        }
        if (named.isEmpty() || named.get().isHowdahServer()) {
            MachineChecks.folders(checkup);
        } else {
            ClusterChecks.all(checkup, Installation.hadoop(), settings);
        }
        answer.give(Map.of("healthy", checkup.isHealthy(), "checks", checkup.findings()), checkup::print);
        return checkup.isHealthy() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
