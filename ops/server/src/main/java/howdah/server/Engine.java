package howdah.server;

import howdah.io.pass.Pass;
import howdah.io.run.Json;
import howdah.io.run.LocalFiles;
import howdah.io.run.Run;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.oozie.LocalOozieClient;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.service.CallbackService;
import org.apache.oozie.service.DagEngineService;
import org.apache.oozie.service.ServiceException;
import org.apache.oozie.service.Services;

/** Oozie's services in this JVM, with {@code java} actions on threads. Oozie keeps them in a static, so there is one. */
public final class Engine {
    private static final AtomicBoolean PREPARING = new AtomicBoolean();

    private Engine() {}

    /** Begins, on another core, the part of {@link #startForOneRun} that needs no settings and leaves no trace. */
    public static void prepareForOneRun() {
        if (!PREPARING.getAndSet(true)) {
            Thread thread = new Thread(
                    () -> {
                        Persistence.prepareInMemory();
                        // The first action would otherwise wait for Jackson to load.
                        Json.MAPPER.convertValue(new Run.Request(Map.of("", ""), 0, ""), Run.Request.class);
                    },
                    "howdah-prepare");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /**
     * Starts, unless it is running, an engine that forgets everything when the process ends.
     *
     * @param site Hadoop settings beyond the defaults, for paths on other file systems
     */
    public static OozieClient startForOneRun(Configuration site) throws IOException {
        if (Services.get() == null) {
            prepareForOneRun();
            Path scratch = Scratch.create();
            System.setProperty("oozie.system.id", ProcessIds.systemId());
            start(scratch, scratch, "single-run.properties", site);
        }
        return new LocalOozieClient(
                Services.get().get(DagEngineService.class).getDagEngine(System.getProperty("user.name")));
    }

    static void start(Path home, Path scratch, String profile, Configuration site) throws IOException {
        VectorModule.load();
        LeanHadoop.install();
        LocalFiles.use(site);
        site.set(FileSystem.FS_DEFAULT_NAME_KEY, FileSystem.DEFAULT_FS);
        site.set("fs." + InstalledFiles.SCHEME + ".impl", InstalledFiles.class.getName());
        site.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
        site.set(Pass.SCRATCH_KEY, scratch.toString());
        ThreadActionExecutor.use(site);
        Path conf = scratch.resolve("conf");
        Files.createDirectories(conf.resolve("action-conf"));
        try (OutputStream out = Files.newOutputStream(
                Files.createDirectories(conf.resolve("hadoop-conf")).resolve("core-site.xml"))) {
            site.writeXml(out);
        }
        // Oozie lets a system property override any of its defaults.
        Properties settings = new Properties();
        for (String name : new String[] {"engine.properties", profile}) {
            try (InputStream in = Engine.class.getResourceAsStream("/" + name)) {
                settings.load(in);
            }
        }
        settings.put(Services.OOZIE_HOME_DIR, home.toString());
        settings.put("oozie.data.dir", home.toString());
        settings.put("oozie.config.dir", conf.toString());
        settings.put(CallbackService.CONF_BASE_URL, Callbacks.install());

        System.getProperties().putAll(settings);
        Persistence.install();
        try {
            Services services = new Services();
            // Only the executors that we leave out would use it.
            Files.delete(Path.of(services.getRuntimeDir()));
            services.init();
        } catch (ServiceException failed) {
            throw new IOException("The embedded Oozie did not start: " + failed.getMessage(), failed);
        }
    }
}
