package howdah.cli;

import howdah.io.settings.Settings;
import java.io.IOException;
import java.util.Map;

/** A Hadoop cluster with stock Oozie. */
final class ClusterSite implements Site {
    private final Settings settings;

    ClusterSite(Settings settings) {
        this.settings = settings;
    }

    @Override
    public String resolve(String path) throws IOException {
        throw new IOException("Cannot resolve " + path);
    }

    @Override
    public Map<String, String> parameters() throws IOException {
        throw new IOException("Cannot deploy " + settings.given());
    }
}
