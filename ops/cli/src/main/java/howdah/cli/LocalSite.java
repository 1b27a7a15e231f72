package howdah.cli;

import howdah.io.settings.Parameters;
import java.nio.file.Path;
import java.util.Map;

/** This machine: the embedded engine or a {@code howdah server}. Workflows are read from the installation itself. */
final class LocalSite implements Site {
    @Override
    public String resolve(String path) {
        String plain = path.replaceFirst("^file:/+", "/");
        return plain.matches("\\p{Alpha}[\\p{Alnum}+.-]*:/.*")
                ? plain.replaceFirst("/+$", "")
                : Store.LOCAL + Path.of(plain).toAbsolutePath().normalize();
    }

    @Override
    public Map<String, String> parameters() {
        String home = Store.LOCAL + Parameters.encode(Installation.home().toString());
        return Map.of(Parameters.HOME, home, "nameNode", "file:///", "resourceManager", "local");
    }
}
