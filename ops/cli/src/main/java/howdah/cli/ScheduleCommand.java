package howdah.cli;

import howdah.io.settings.Setting;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** In help text, picocli reads a doubled dollar sign as a plain one. */
@Command(
        name = "schedule",
        description = {
            "Run a job for every period, as soon as that period's input has _SUCCESS.",
            "Paths may hold $${YEAR}, $${MONTH}, $${DAY}, $${HOUR} and $${MINUTE}: put them in single quotes."
        },
        subcommands = {ScheduleCommand.Multiply.class, ScheduleCommand.KMeans.class, ScheduleCommand.Assign.class},
        footer = {"", "Examples:", ScheduleCommand.KMEANS, ScheduleCommand.ASSIGN, ScheduleCommand.MULTIPLY})
final class ScheduleCommand {
    static final String KMEANS = "  howdah schedule kmeans 'in/$${YEAR}-$${MONTH}-$${DAY}' -k 8"
            + " -o 'segments/$${YEAR}-$${MONTH}-$${DAY}' \\%n"
            + "      --every 1d --start 2027-01-01T02:00 --end 2028-01-01 --timezone Europe/Berlin --warm-start";
    static final String ASSIGN = "  howdah schedule assign 'new/$${MONTH}$${DAY}$${HOUR}' --model segments/2027-01-01"
            + " \\%n      -o 'labels/$${MONTH}$${DAY}$${HOUR}' --every 6h --start 2027-01-02 --end 2027-07-01";
    static final String MULTIPLY = "  howdah schedule multiply baskets baskets --transpose-a --top 10"
            + " -o 'together/$${YEAR}$${MONTH}$${DAY}' \\%n"
            + "      --every '30 2 * * MON-FRI' --start now --end 2028-01-01";

    @Command(
            name = "multiply",
            description = "Multiply two matrices in every period.",
            footer = {"", "Examples:", MULTIPLY})
    static final class Multiply implements Callable<Integer> {
        @Mixin
        MultiplyOptions options;

        @Mixin
        Scheduling scheduling;

        @Override
        public Integer call() throws IOException {
            return scheduling.create(options.settings(), false);
        }
    }

    @Command(
            name = "kmeans",
            description = "Cluster every period's points.",
            footer = {"", "Examples:", KMEANS})
    static final class KMeans implements Callable<Integer> {
        @Mixin
        KMeansOptions options;

        @Mixin
        Scheduling scheduling;

        @Option(
                names = "--warm-start",
                order = 59,
                description = "Start from the latest earlier result, so that clusters keep their numbers.")
        boolean warmStart;

        @Override
        public Integer call() throws IOException {
            // The flag has the setting's name, so the options read it as the value "true".
            return scheduling.create(
                    warmStart ? options.settings().with(Setting.WARM_START, "") : options.settings(), warmStart);
        }
    }

    @Command(
            name = "assign",
            description = "Label every period's points with a saved k-means result.",
            footer = {"", "Examples:", ASSIGN})
    static final class Assign implements Callable<Integer> {
        @Mixin
        AssignOptions options;

        @Mixin
        Scheduling scheduling;

        @Override
        public Integer call() throws IOException {
            return scheduling.create(options.settings(), false);
        }
    }
}
