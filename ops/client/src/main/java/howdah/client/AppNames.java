package howdah.client;

import howdah.io.settings.JobType;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names in our XML: howdah-JOB for a workflow and for its coordinator. They tell our jobs from others'. */
final class AppNames {
    private static final String PREFIX = "howdah-";

    private AppNames() {}

    /** Oozie's list filter for one job's name, or for all three. The rounds of k-means match none. */
    static String filter(@Nullable JobType only) {
        return Arrays.stream(JobType.values())
                .filter(job -> only == null || job == only)
                .map(job -> "name=" + PREFIX + job.key())
                .collect(Collectors.joining(";"));
    }

    static JobType job(String id, String name) throws NoSuchJob {
        for (JobType job : JobType.values()) {
            if (name.equals(PREFIX + job.key())) {
                return job;
            }
        }
        throw new NoSuchJob(id + " is '" + name + "', not one of Howdah's runs or schedules. howdah runs lists them.");
    }
}
