package howdah.cli;

import howdah.client.Oozie;
import howdah.io.settings.JobType;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.oozie.client.OozieClient;

/** Where a workflow runs: what its paths mean there, and where it finds Howdah's own files. */
interface Site {
    static Site of(Oozie oozie, Settings settings) throws IOException {
        return oozie.isHowdahServer() ? new LocalSite() : new ClusterSite(settings);
    }

    /** The path as the workflow must be given it: absolute, with its scheme. It need not exist. */
    String resolve(String path) throws IOException;

    /** The workflow parameters that describe the site: howdah, nameNode, resourceManager, and the library path. */
    Map<String, String> parameters() throws IOException;

    /**
     * The settings with every path as the workflow must be given it.
     *
     * @param detached true if nobody will be there to {@link #collect} the result
     */
    default Settings prepare(Settings typed, boolean detached) throws IOException {
        Settings resolved = typed;
        for (Setting setting : Setting.values()) {
            if (setting.isPath() && typed.has(setting)) {
                resolved = resolved.with(setting, resolve(typed.text(setting)));
            }
        }
        return resolved;
    }

    /** After the run has ended, however it did: undoes any staging, and returns the path at which to find the result. */
    default String collect(Settings prepared, boolean published) throws IOException {
        return prepared.text(Setting.OUTPUT);
    }

    /** A run's message, with the paths that the user knows in place of any staged ones. */
    default String localize(String message) {
        return message;
    }

    /** Everything that Oozie needs to run the job's workflow, with its files in place. */
    default Map<String, String> workflow(Settings prepared) throws IOException {
        Map<String, String> properties = new TreeMap<>(Parameters.of(prepared));
        properties.putAll(parameters());
        String job = prepared.choice(Setting.JOB, JobType.class).key();
        properties.put(OozieClient.APP_PATH, properties.get(Parameters.HOME) + "/workflows/" + job + "/workflow.xml");
        return properties;
    }
}
