package howdah.cli;

import howdah.io.settings.Parameters;
import howdah.server.InstalledFiles;
import java.nio.file.Path;
import java.util.Map;

/** This machine: the embedded engine or a {@code howdah server}. The engine reads the workflows from its own installation. */
final class LocalSite implements Site {
    static boolean hasScheme(String path) {
        return path.matches("\\p{Alpha}[\\p{Alnum}+.-]*:/.*");
    }

    @Override
    public String resolve(String path) {
        String plain = path.replaceFirst("^file:/+", "/");
        return hasScheme(plain)
                ? plain.replaceFirst("/+$", "")
                : Store.LOCAL + Path.of(plain).toAbsolutePath().normalize();
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(Parameters.HOME, InstalledFiles.HOME, "nameNode", "file:///", "resourceManager", "local");
    }
}
