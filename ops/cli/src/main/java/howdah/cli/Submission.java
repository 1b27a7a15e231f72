package howdah.cli;

import howdah.client.NoSuchJob;
import howdah.client.Oozie;
import howdah.client.Runs;
import howdah.io.run.Failure;
import howdah.io.run.Report;
import howdah.io.run.Run;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import howdah.server.Engine;
import howdah.server.ProcessIds;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Submits one job's workflow, follows it and prints how it ended. It is the same for all three places to run. */
final class Submission {
    @Mixin
    Target target;

    @Option(
            names = "--detach",
            order = 92,
            description = "Print the run's id and return, leaving it to a server or cluster.")
    boolean detach;

    int run(Settings typed) throws IOException, InterruptedException {
        Optional<Oozie> named = detach ? Optional.of(target.oozie()) : target.named();
        Site site = named.isPresent() ? Site.of(named.get(), typed) : new LocalSite();
        Settings settings = site.prepare(typed, detach);
        String work = settings.text(Setting.OUTPUT) + Parameters.WORK_SUFFIX;
        Store store = Store.at(work);
        for (String other : store.list(work)) {
            if (ProcessIds.isAlive(other) || (named.isPresent() && isRunning(named.get(), other))) {
                throw new Refusal("Run " + other + " is still writing " + typed.text(Setting.OUTPUT)
                        + ". Wait for it, stop it, or choose another output.");
            }
        }
        Oozie oozie = named.isPresent() ? named.get() : new Oozie(Engine.startForOneRun(Installation.hadoopSite()));
        String id = oozie.submit(site.workflow(settings));
        if (detach) {
            System.out.println(target.json ? "{\"workflowId\": \"" + id + "\"}" : id);
        } else if (!follow(new Progress(oozie, store, work, id), () -> stop(named, id))) {
            String cause = new Runs(oozie).cause(id).orElse("Run " + id + " was killed.");
            site.collect(settings, false);
            throw new Failure(site.localize(cause).replace(Store.LOCAL + System.getProperty("user.dir") + "/", ""));
        } else if (settings.flag(Setting.EXPLAIN)) {
            print(store, work + "/" + id + "/" + Report.NAME, "");
            Path directory = new Path(work + "/" + id);
            Run.discard(directory.getFileSystem(Installation.hadoop()), directory);
            site.collect(settings, false);
        } else {
            printResult(site.collect(settings, true));
        }
        return 0;
    }

    private static boolean follow(Progress progress, Runnable onInterrupt) throws IOException, InterruptedException {
        Thread hook = new Thread(onInterrupt);
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return progress.follow();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException interrupted) {
                // The hook has stopped the run and has the last word. The JVM halts when it is done.
                Thread.currentThread().join();
            }
        }
    }

    private void printResult(String output) throws IOException {
        Store store = Store.at(output);
        int name = output.lastIndexOf('/') + 1;
        String report = store.list(output).contains(Report.NAME)
                ? output + "/" + Report.NAME
                : output.substring(0, name) + Report.besideName(output.substring(name));
        print(store, report, Store.show(output));
    }

    private void print(Store store, String file, String where) throws IOException {
        byte[] report = store.read(file)
                .orElseThrow(() -> new Failure("The run succeeded, but " + Store.show(file) + " is gone."));
        if (target.json) {
            System.out.writeBytes(report);
            System.out.flush();
        } else {
            System.out.print(Summary.of(Figures.parse(report), where));
        }
    }

    private static boolean isRunning(Oozie oozie, String id) throws IOException {
        try {
            return id.matches("\\d+-\\d+-.*-W") && !oozie.hasEnded(id);
        } catch (NoSuchJob elsewhere) {
            return false;
        }
    }

    /** The embedded engine ends with the process. Any other has to be told. */
    private static void stop(Optional<Oozie> named, String id) {
        try {
            if (named.isPresent()) {
                named.get().order(oozie -> oozie.kill(id));
            }
            System.err.println("Stopped. The same command goes on from the last finished pass.");
        } catch (IOException unreachable) {
            System.err.println("Run " + id + " goes on. " + unreachable.getMessage());
        }
    }
}
