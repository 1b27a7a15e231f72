package howdah.cli;

import howdah.cli.cluster.Cluster;
import howdah.cli.cluster.Deployment;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "deploy",
        description = {
            "Upload the workflows, coordinators and jars to the cluster in HADOOP_CONF_DIR.",
            "Each version has a directory of its own, so an upgrade never changes a running job. The job commands"
                    + " deploy by themselves; this one prints the job properties that Oozie's own client needs."
        },
        footer = {
            "",
            "Examples:",
            "  howdah deploy",
            "  howdah deploy -D deploy-dir=/apps/howdah | cat config/kmeans.properties - > job.properties"
        })
final class DeployCommand implements Callable<Integer> {
    @Mixin
    SettingOptions options;

    @Mixin
    Answer answer;

    @Override
    public Integer call() throws IOException {
        Cluster cluster = Cluster.connect(Installation.hadoop(), options.settings());
        Deployment deployment = ClusterSite.deploy(cluster);
        Map<String, String> properties = deployment.properties(cluster);
        System.err.println((deployment.uploaded() ? "Deployed to " : "Already deployed in ") + deployment.directory());
        return answer.give(properties, out -> properties.forEach((key, value) -> out.println(key + "=" + value)));
    }
}
