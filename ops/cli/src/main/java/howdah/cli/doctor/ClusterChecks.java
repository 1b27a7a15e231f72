package howdah.cli.doctor;

import howdah.cli.cluster.Cluster;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.api.ApplicationClientProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.GetClusterNodesRequest;
import org.apache.hadoop.yarn.api.protocolrecords.GetNewApplicationRequest;
import org.apache.hadoop.yarn.api.protocolrecords.GetQueueInfoRequest;
import org.apache.hadoop.yarn.api.protocolrecords.GetQueueUserAclsInfoRequest;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.QueueACL;
import org.apache.hadoop.yarn.api.records.QueueConfigurations;
import org.apache.hadoop.yarn.api.records.QueueInfo;
import org.apache.hadoop.yarn.api.records.QueueState;
import org.apache.hadoop.yarn.client.ClientRMProxy;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** Checks of a cluster's file system, nodes and queues. */
public final class ClusterChecks {
    private final Cluster cluster;
    private final ApplicationClientProtocol yarn;
    private final long launcherMb;

    private ClusterChecks(Cluster cluster, Settings settings) throws IOException {
        this.cluster = cluster;
        // YarnClient would need a WebSocket library for its container shell.
        yarn = ClientRMProxy.createRMProxy(cluster.conf(), ApplicationClientProtocol.class);
        launcherMb = settings.bytes(Setting.LAUNCHER_MEMORY) >> 20;
    }

    public static void all(Checkup checkup, Configuration site, Settings settings) throws IOException {
        // Left alone, the clients keep trying for a quarter of an hour.
        site.setInt(CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_MAX_RETRIES_KEY, 1);
        site.setInt(CommonConfigurationKeysPublic.IPC_CLIENT_CONNECT_MAX_RETRIES_ON_SOCKET_TIMEOUTS_KEY, 0);
        site.setInt(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, 1000);
        site.setInt(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 500);
        site.setInt(YarnConfiguration.CLIENT_FAILOVER_MAX_ATTEMPTS, 4);
        String cure = "Choose a folder that you may write to, with -D deploy-dir=DIR.";
        if (!checkup.check("File system", cure, () -> fileSystem(Cluster.connect(site, settings)))) {
            return;
        }
        ClusterChecks checks = new ClusterChecks(Cluster.connect(site, settings), settings);
        cure = "Check yarn-site.xml in HADOOP_CONF_DIR, and that the resource manager is running.";
        if (checkup.check("YARN", cure, checks::nodes)) {
            String passes = settings.text(Setting.QUEUE);
            String launchers = Parameters.launcherQueue(settings);
            checkup.check("Queue", cure, () -> checks.queue(passes, Setting.QUEUE, launchers.equals(passes)));
            if (!launchers.equals(passes)) {
                checkup.check("Launcher queue", cure, () -> checks.queue(launchers, Setting.LAUNCHER_QUEUE, false));
            }
        }
    }

    private static Finding fileSystem(Cluster cluster) throws IOException {
        Path probe = new Path(cluster.base(), ".doctor-" + UUID.randomUUID());
        try (var out = cluster.fs().create(probe)) {
            out.write(1);
        } finally {
            cluster.fs().delete(probe, false);
        }
        return Finding.ok(cluster.base() + " is writable, with "
                + (cluster.fs().getStatus().getRemaining() >> 20) + " MB free");
    }

    private Finding nodes() throws IOException, YarnException {
        String address = cluster.resourceManager();
        List<NodeReport> nodes = running();
        if (nodes.isEmpty()) {
            return Finding.problem(address + " has no running node", "Start the NodeManagers, or free their disks.");
        }
        long largest = yarn.getNewApplication(GetNewApplicationRequest.newInstance())
                .getMaximumResourceCapability()
                .getMemorySize();
        if (largest < launcherMb) {
            return Finding.problem(
                    "a launcher needs " + launcherMb + " MB, but the largest container is " + largest + " MB",
                    "Give -D launcher-memory=" + largest + "m");
        }
        String found = address + " has " + nodes.size() + " nodes and " + totalMb() + " MB";
        return MRConfig.YARN_FRAMEWORK_NAME.equals(cluster.conf().get(MRConfig.FRAMEWORK_NAME))
                ? Finding.ok(found)
                : Finding.warning(
                        found + ", but mapred-site.xml does not send MapReduce jobs there",
                        "Unless Oozie's own copy does, give -D mapreduce.framework.name=yarn");
    }

    /** With {@code shared}, the queue must hold a launcher and the application master of its pass at once. */
    private Finding queue(String name, Setting setting, boolean shared) throws IOException, YarnException {
        List<String> open =
                yarn.getQueueUserAcls(GetQueueUserAclsInfoRequest.newInstance()).getUserAclsInfoList().stream()
                        .filter(acl -> acl.getUserAcls().contains(QueueACL.SUBMIT_APPLICATIONS))
                        .map(acl -> acl.getQueueName())
                        .filter(queue -> !queue.equals("root"))
                        .toList();
        String cure = "Give -D " + setting.key() + "=NAME. You may submit to: " + String.join(", ", open);
        QueueInfo queue = yarn.getQueueInfo(GetQueueInfoRequest.newInstance(name, false, true, false))
                .getQueueInfo();
        if (queue == null || !queue.getChildQueues().isEmpty()) {
            return Finding.problem("there is no leaf queue '" + name + "'", cure);
        }
        if (queue.getQueueState() != QueueState.RUNNING) {
            return Finding.problem(name + " is " + queue.getQueueState(), cure);
        }
        if (open.stream().noneMatch(allowed -> leaf(allowed).equals(leaf(name)))) {
            return Finding.problem("you may not submit to " + name, cure);
        }
        // Only the capacity scheduler reports its limits. YARN always admits one master, however low they are.
        QueueConfigurations limits = queue.getQueueConfigurations().get("");
        long masterMb = cluster.conf().getLong(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB);
        if (shared
                && limits != null
                && limits.getAbsoluteMaxCapacity() * limits.getMaxAMPercentage() * totalMb() < launcherMb + masterMb) {
            return Finding.warning(
                    name + " has room for one application master, so large passes wait and then run in their launcher",
                    "Give -D launcher-queue=NAME, or have the queue's maximum-am-resource-percent raised.");
        }
        return Finding.ok(name + " takes jobs");
    }

    private List<NodeReport> running() throws IOException, YarnException {
        return yarn.getClusterNodes(GetClusterNodesRequest.newInstance(EnumSet.of(NodeState.RUNNING)))
                .getNodeReports();
    }

    private long totalMb() throws IOException, YarnException {
        return running().stream()
                .mapToLong(node -> node.getCapability().getMemorySize())
                .sum();
    }

    private static String leaf(String queue) {
        return queue.substring(queue.lastIndexOf('.') + 1);
    }
}
