package howdah.cli.cluster;

import howdah.io.run.Failure;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.yarn.conf.HAUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/**
 * A cluster whose file system has answered.
 *
 * @param base the directory that holds the deployed versions and the staged files
 */
public record Cluster(Configuration conf, FileSystem fs, Path base) {
    /** Reaches the cluster that the site files name, with the settings' Hadoop keys over them. */
    public static Cluster connect(Configuration site, Settings settings) throws IOException {
        Configuration conf = new Configuration(site);
        settings.hadoop().forEach(conf::set);
        String nameNode = conf.get(FileSystem.FS_DEFAULT_NAME_KEY);
        String directory = settings.text(Setting.DEPLOY_DIR);
        // Oozie reads this directory now as a URI, now as a plain path, now as a list.
        if (!directory.matches("[\\w./:@-]+")) {
            throw new Refusal("deploy-dir is '" + directory + "', but may hold only letters, digits and . / : @ _ -");
        }
        try {
            FileSystem fs = FileSystem.get(conf);
            if (fs instanceof LocalFileSystem) {
                throw new Refusal("The cluster's file system is not known. Set HADOOP_CONF_DIR to the folder that"
                        + " holds its core-site.xml and yarn-site.xml, such as /etc/hadoop/conf.");
            }
            fs.getFileStatus(new Path("/"));
            return new Cluster(conf, fs, fs.makeQualified(new Path(directory)));
        } catch (SocketException | SocketTimeoutException | UnknownHostException | IllegalArgumentException down) {
            throw new Failure("Cannot reach " + nameNode + " (" + firstClause(down) + "). Check fs.defaultFS in"
                    + " HADOOP_CONF_DIR, deploy-dir, and that the NameNode is running.");
        } catch (IOException refused) {
            if (ExceptionUtils.indexOfType(refused, AccessControlException.class) < 0) {
                throw refused;
            }
            throw (Failure)
                    new Failure(nameNode + " does not let you in. Under Kerberos, run kinit first.").initCause(refused);
        }
    }

    public String nameNode() {
        return fs.getUri().toString();
    }

    /** Of a pair for high availability this is the first. Oozie finds the active one by its own site files. */
    public String resourceManager() {
        Configuration yarn = new YarnConfiguration(conf);
        String address = yarn.getTrimmed(YarnConfiguration.RM_ADDRESS);
        if (HAUtil.isHAEnabled(yarn)) {
            String id = HAUtil.getRMHAIds(yarn).iterator().next();
            String host = yarn.getTrimmed(HAUtil.addSuffix(YarnConfiguration.RM_HOSTNAME, id), "0.0.0.0");
            address = yarn.getTrimmed(
                    HAUtil.addSuffix(YarnConfiguration.RM_ADDRESS, id), host + ":" + YarnConfiguration.DEFAULT_RM_PORT);
        }
        if (address.startsWith("0.0.0.0")) {
            throw new Refusal("The cluster's resource manager is not known. Put its yarn-site.xml in HADOOP_CONF_DIR,"
                    + " or give -D yarn.resourcemanager.address=HOST:PORT.");
        }
        return address;
    }

    /** Hadoop's messages go on to a link and a stack trace. */
    public static String firstClause(Throwable problem) {
        return String.valueOf(problem.getMessage()).split("[;\n]", 2)[0];
    }
}
