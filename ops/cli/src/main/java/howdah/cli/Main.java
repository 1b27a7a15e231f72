package howdah.cli;

import howdah.client.Oozie;
import howdah.io.run.Failure;
import howdah.io.settings.Settings;
import howdah.server.Engine;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Exit 0 is success, 1 a failed run or bad data, 2 bad usage. */
@Command(
        name = "howdah",
        description = "Sparse matrix multiplication and k-means on Hadoop MapReduce and Oozie.",
        versionProvider = Installation.class,
        footer = {
            "",
            "Examples:",
            "  howdah kmeans examples/points.csv -k 3 -o out",
            "  howdah multiply examples/a.csv examples/b.csv -o c.csv",
            "  howdah kmeans --help",
            "",
            "With OOZIE_URL set, jobs go to that server or cluster. HOWDAH_OPTS adds JVM options, such as -Xmx512m."
        })
public final class Main implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            MultiplyCommand.class,
            KMeansCommand.class,
            AssignCommand.class,
            ReportCommand.class,
            ScheduleCommand.class,
            RunsCommand.class,
            StatusCommand.class,
            LogsCommand.class,
            KillCommand.class,
            SuspendCommand.class,
            ResumeCommand.class,
            RerunCommand.class,
            ServerCommand.class,
            DashboardCommand.class,
            DeployCommand.class,
            DoctorCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(names = "--completion", description = "Print a completion script for bash and zsh.")
    boolean completion;

    @Spec
    CommandSpec spec;

    private Main() {}

    @Override
    public Integer call() {
        if (completion) {
            System.out.print(AutoComplete.bash("howdah", spec.commandLine()));
            return CommandLine.ExitCode.OK;
        }
        spec.commandLine().usage(System.err);
        return CommandLine.ExitCode.USAGE;
    }

    public static void main(String[] args) {
        // The launcher knows already whether the job will run here, since that decides the JVM's options.
        if (Boolean.getBoolean("howdah.embedded")) {
            Engine.prepareForOneRun();
        } else {
            // Another core reads the defaults while this one reads the options.
            new Thread(Settings.DEFAULTS::used).start();
        }
        System.exit(commandLine(args.length == 0 ? "" : args[0]).execute(args));
    }

    /** Reading every command's options takes longer than a small job, so only the one that is named is loaded. */
    static CommandLine commandLine(String named) {
        List<Class<?>> wanted = COMMANDS.stream()
                .filter(command -> command.getSimpleName().equalsIgnoreCase(named + "Command"))
                .toList();
        CommandLine line = new CommandLine(new Main());
        (wanted.isEmpty() ? COMMANDS : wanted).forEach(line::addSubcommand);
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(110)
                .setParameterExceptionHandler((problem, args) -> badUsage(problem))
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    command.getErr().println("howdah: " + Oozie.hideSecret(Failure.describe(problem)));
                    return CommandLine.ExitCode.SOFTWARE;
                });
    }

    private static int badUsage(ParameterException problem) {
        CommandLine command = problem.getCommandLine();
        command.getErr().println("howdah: " + Oozie.hideSecret(String.valueOf(problem.getMessage())));
        UnmatchedArgumentException.printSuggestions(problem, command.getErr());
        command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
        return CommandLine.ExitCode.USAGE;
    }
}
