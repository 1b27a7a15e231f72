package howdah.cli;

import howdah.cli.cluster.Cluster;
import howdah.cli.cluster.Deployment;
import howdah.cli.cluster.Stage;
import howdah.io.run.Output;
import howdah.io.settings.JobType;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.io.text.Inputs;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A Hadoop cluster with stock Oozie. An input without a scheme is wherever it exists, here or there, and a local one
 * is uploaded. An output without a scheme goes where the first input is, and a local one is brought back.
 */
final class ClusterSite implements Site {
    private final Cluster cluster;
    private final LocalSite here = new LocalSite();

    /** Set if the run has a local input or output. */
    private @Nullable Stage stage;

    /** The run's settings with its local output, if it has one. */
    private @Nullable Settings homeward;

    ClusterSite(Settings settings) throws IOException {
        cluster = Cluster.connect(Installation.hadoop(), settings);
    }

    static Deployment deploy(Cluster cluster) throws IOException {
        return Deployment.ensure(Installation.home(), Installation.version(), cluster.fs(), cluster.base());
    }

    @Override
    public String resolve(String path) throws IOException {
        if (path.startsWith(Store.LOCAL)) {
            throw new Refusal(path + " is on this machine, which the cluster cannot reach once this command has"
                    + " ended. Give a path on the cluster.");
        }
        Path given = LocalSite.hasScheme(path) ? new Path(path) : new Path(null, null, path);
        return given.getFileSystem(cluster.conf()).makeQualified(given).toString();
    }

    @Override
    public Map<String, String> parameters() throws IOException {
        return deploy(cluster).properties(cluster);
    }

    @Override
    public Settings prepare(Settings typed, boolean detached) throws IOException {
        String output = typed.text(Setting.OUTPUT);
        Setting first = typed.choice(Setting.JOB, JobType.class).inputs().get(0);
        boolean comesBack = !detached
                && (LocalSite.hasScheme(output) ? output.startsWith(Store.LOCAL) : isLocal(typed.text(first)));
        output = comesBack ? here.resolve(output) : resolve(output);
        Stage twins = new Stage(cluster, output);
        Settings prepared = typed.with(Setting.OUTPUT, output);
        if (comesBack) {
            homeward = prepared;
            stage = twins;
            if (!typed.flag(Setting.EXPLAIN)) {
                Output.of(cluster.conf(), prepared).checkFree(typed.flag(Setting.OVERWRITE));
            }
            // What the twin may hold is only a result that was never fetched.
            prepared = prepared.with(Setting.OUTPUT, twins.twin(output)).with(Setting.OVERWRITE, "true");
        } else if (detached) {
            System.err.println("The result will be in " + output);
        }
        for (Setting input : Setting.values()) {
            String path = typed.text(input);
            if (input.isPath() && input != Setting.OUTPUT && !path.isEmpty()) {
                boolean local = isLocal(path);
                if (!local && input != Setting.WARM_START && !Inputs.exists(cluster.conf(), resolve(path))) {
                    String nor = LocalSite.hasScheme(path) ? "" : " here, nor as " + resolve(path);
                    throw new Refusal(path + " does not exist" + nor + ". Check the path.");
                }
                stage = local ? twins : stage;
                prepared = prepared.with(input, local ? twins.add(here.resolve(path)) : resolve(path));
            }
        }
        return prepared;
    }

    @Override
    public Map<String, String> workflow(Settings prepared) throws IOException {
        Map<String, String> properties = Site.super.workflow(prepared);
        if (stage != null) {
            stage.upload();
        }
        return properties;
    }

    @Override
    public String collect(Settings prepared, boolean published) throws IOException {
        Output output = Output.of(cluster.conf(), prepared);
        if (stage != null && homeward != null && published) {
            stage.download(output, Output.of(cluster.conf(), homeward), homeward.flag(Setting.OVERWRITE));
            return homeward.text(Setting.OUTPUT);
        }
        if (stage != null && !output.fs().exists(output.path().suffix(Parameters.WORK_SUFFIX))) {
            stage.remove();
        }
        return prepared.text(Setting.OUTPUT);
    }

    @Override
    public String localize(String message) {
        return stage == null ? message : stage.localize(message);
    }

    private boolean isLocal(String path) throws IOException {
        if (LocalSite.hasScheme(path)) {
            return path.startsWith(Store.LOCAL);
        }
        boolean local = Inputs.exists(cluster.conf(), here.resolve(path));
        if (local && !path.contains(":") && Inputs.exists(cluster.conf(), resolve(path))) {
            throw new Refusal(path + " exists both here and on the cluster. Say which: " + here.resolve(path) + " or "
                    + resolve(path));
        }
        return local;
    }
}
