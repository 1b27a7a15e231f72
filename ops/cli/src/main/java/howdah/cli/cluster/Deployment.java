package howdah.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import howdah.io.settings.Parameters;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.OozieClient;

/**
 * The workflows, coordinators and jars on a cluster. The directory is named by version and content, appears whole, and
 * is never written again, so an upgrade cannot change a job that is running or scheduled.
 *
 * @param uploaded false if the directory was there already
 */
public record Deployment(Path directory, boolean uploaded) {
    private static final List<String> FOLDERS = List.of("coordinator", "jobs", "workflows");

    /** Uploads the installation below {@code base}, unless the same is there. */
    public static Deployment ensure(java.nio.file.Path home, String version, FileSystem fs, Path base)
            throws IOException {
        SortedMap<String, byte[]> files = read(home);
        MessageDigest digest = DigestUtils.getSha256Digest();
        files.forEach((name, content) -> {
            digest.update((name + "\n" + content.length + "\n").getBytes(UTF_8));
            digest.update(content);
        });
        Path directory = new Path(base, version + "-" + HexFormat.of().formatHex(digest.digest(), 0, 6));
        if (fs.exists(directory)) {
            return new Deployment(directory, false);
        }
        Path draft = new Path(base, ".draft-" + UUID.randomUUID());
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                try (OutputStream out = fs.create(new Path(draft, file.getKey()))) {
                    out.write(file.getValue());
                }
            }
            FileUtil.rename(fs, draft, directory, Options.Rename.NONE);
            return new Deployment(directory, true);
        } catch (FileAlreadyExistsException anotherWasFaster) {
            return new Deployment(directory, false);
        } finally {
            fs.delete(draft, true);
        }
    }

    /** The job properties that point a workflow or a coordinator at this version on this cluster. */
    public Map<String, String> properties(Cluster cluster) {
        return new TreeMap<>(Map.ofEntries(
                Map.entry(Parameters.HOME, directory.toString()),
                Map.entry(OozieClient.LIBPATH, directory + "/jobs"),
                Map.entry("nameNode", cluster.nameNode()),
                Map.entry("resourceManager", cluster.resourceManager())));
    }

    private static SortedMap<String, byte[]> read(java.nio.file.Path home) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (String folder : FOLDERS) {
            try (Stream<java.nio.file.Path> tree = Files.walk(home.resolve(folder))) {
                for (java.nio.file.Path file : tree.filter(Files::isRegularFile).toList()) {
                    files.put(home.relativize(file).toString(), Files.readAllBytes(file));
                }
            }
        }
        return files;
    }
}
