package howdah.cli;

import howdah.io.run.LocalFiles;
import howdah.math.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import picocli.CommandLine.IVersionProvider;

/** What this copy of Howdah is, and what the machine tells it about Hadoop. */
final class Installation implements IVersionProvider {
    /** The directory that holds workflows/, coordinator/ and jobs/. */
    static Path home() {
        String home = System.getProperty("howdah.home");
        if (home == null) {
            throw new Refusal("Start Howdah with its launcher, bin/howdah.");
        }
        return Path.of(home);
    }

    static String version() {
        return String.valueOf(Installation.class.getPackage().getImplementationVersion());
    }

    /** The site files in HADOOP_CONF_DIR, with no more of Hadoop's defaults than are needed. */
    static Configuration hadoopSite() {
        Configuration site = new Configuration(false);
        if (System.getenv("HOWDAH_CLASSPATH") != null) {
            // A cloud store's file system is named, and has its settings, only here.
            site.addResource(Configuration.class.getResource("/core-default.xml"));
        }
        String directory = System.getenv("HADOOP_CONF_DIR");
        if (directory != null) {
            for (String name : List.of("core", "hdfs", "yarn", "mapred")) {
                Path file = Path.of(directory, name + "-site.xml").toAbsolutePath();
                if (Files.exists(file)) {
                    site.addResource(new org.apache.hadoop.fs.Path(file.toUri()));
                }
            }
        }
        return site;
    }

    /** Hadoop's defaults with the site files over them. */
    static Configuration hadoop() {
        Configuration conf = new Configuration();
        conf.addResource(hadoopSite());
        if (System.getenv("HADOOP_CONF_DIR") != null) {
            // Hadoop's login would look for the site files on the class path, and so miss that Kerberos is on.
            UserGroupInformation.setConfiguration(conf);
        }
        return LocalFiles.use(conf);
    }

    @Override
    public String[] getVersion() {
        return new String[] {"howdah " + version()};
    }
}
