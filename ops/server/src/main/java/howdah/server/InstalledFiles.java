package howdah.server;

import java.io.File;
import java.net.URI;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/**
 * The engine's own installation as a Hadoop file system. Oozie cannot open a workflow whose path holds a blank, and a
 * server's schedules must find their workflows after the installation has moved or been upgraded.
 */
public final class InstalledFiles extends RawLocalFileSystem {
    /** The value of the workflows' {@code howdah} parameter on this engine. */
    public static final String HOME = "installed:/howdah";

    static final String SCHEME = "installed";

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public URI getUri() {
        return URI.create(SCHEME + ":///");
    }

    @Override
    public File pathToFile(Path path) {
        return new File(
                System.getProperty("howdah.home"), path.toUri().getPath().replaceFirst("^/howdah", ""));
    }
}
