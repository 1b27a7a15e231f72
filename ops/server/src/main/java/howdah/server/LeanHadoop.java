package howdah.server;

import java.net.URL;
import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.metrics2.lib.MetricsAnnotations;
import org.jspecify.annotations.Nullable;

/** Takes out of Hadoop's local runner what serves only a cluster. It applies to this thread and those that it starts. */
final class LeanHadoop {
    private LeanHadoop() {}

    static void install() {
        Thread.currentThread().setContextClassLoader(new WithoutDefaults());
        DefaultMetricsSystem.setInstance(new NoMetrics());
    }

    /**
     * Hides Hadoop's files of defaults, whose thousand settings every job would parse four times and write twice.
     * Hadoop's code has defaults of its own.
     */
    private static final class WithoutDefaults extends ClassLoader {
        WithoutDefaults() {
            super(LeanHadoop.class.getClassLoader());
        }

        @Override
        public @Nullable URL getResource(String name) {
            return switch (name) {
                case "core-default.xml" -> super.getResource("lean-core-default.xml");
                case "mapred-default.xml", "yarn-default.xml" -> null;
                default -> super.getResource(name);
            };
        }
    }

    /** The local runner registers a new source of metrics for every job and never removes it. */
    private static final class NoMetrics extends MetricsSystemImpl {
        @Override
        public synchronized MetricsSystem init(String prefix) {
            return this;
        }

        @Override
        public synchronized <T> T register(String name, String description, T source) {
            // This fills in the source's counters, which its owner goes on to use.
            MetricsAnnotations.newSourceBuilder(source);
            return source;
        }
    }
}
