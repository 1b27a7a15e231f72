package howdah.cli;

import howdah.io.settings.Parameters;
import java.nio.file.Path;
import java.util.Map;

/** This machine: the embedded engine or a {@code howdah server}. Workflows are read from the installation itself. */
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
        String home = Store.LOCAL + Parameters.encode(Installation.home().toString());
        return Map.of(Parameters.HOME, home, "nameNode", "file:///", "resourceManager", "local");
    }
}
