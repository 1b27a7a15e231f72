package howdah.cluster;

import howdah.server.OozieServlets;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.ClassUtil;
import org.apache.oozie.action.hadoop.LauncherAM;
import org.apache.oozie.service.ConfigurationService;
import org.apache.oozie.service.Services;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.servlet.ServletContextHandler;

/** Unmodified Oozie: its own services, executors, launcher and servlets, set up by {@code oozie-site.xml} alone. */
public final class StockOozie {
    private StockOozie() {}

    public static void main(String[] args) throws Exception {
        // A failed start leaves threads behind that would keep the JVM alive.
        Thread.currentThread().setUncaughtExceptionHandler((main, problem) -> {
            problem.printStackTrace();
            System.exit(1);
        });
        installSharelib();
        new Services().init();
        Server jetty = new Server(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), ConfigurationService.getInt("oozie.http.port")));
        OozieServlets.mount(new ServletContextHandler(jetty, "/oozie"));
        jetty.start();
    }

    /** What {@code oozie-setup.sh sharelib create} does. Java actions need only the launcher's jar. */
    private static void installSharelib() throws Exception {
        DistributedFileSystem hdfs = (DistributedFileSystem) FileSystem.get(new Configuration());
        while (hdfs.getDataNodeStats().length == 0) {
            Thread.sleep(100);
        }
        Path launcher = new Path(ClassUtil.findContainingJar(LauncherAM.class));
        hdfs.copyFromLocalFile(launcher, new Path("share/lib/lib_20000101000000/oozie", launcher.getName()));
    }
}
