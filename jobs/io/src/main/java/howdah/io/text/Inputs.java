package howdah.io.text;

import howdah.io.run.Report;
import howdah.io.settings.Parameters;
import howdah.math.Refusal;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;

/** Finds the files that an input's path stands for. */
public final class Inputs {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,19}");
    private static final String CENTROIDS = "centroids.csv";

    private Inputs() {}

    /**
     * A file, the parts in a directory, or what a glob matches, with part-2 before part-10. A k-means result stands for
     * its centroids. There is at least one file, or the path is refused.
     */
    public static List<FileStatus> list(Configuration conf, String path) throws IOException {
        Path given = new Path(path);
        FileSystem fs = given.getFileSystem(conf);
        List<FileStatus> files = new ArrayList<>();
        try {
            List<FileStatus> matches = expand(fs, fs.makeQualified(given));
            if (matches.isEmpty()) {
                throw new Refusal(Fault.name(path) + " does not exist" + (isGlob(path) ? ", and matches no file" : "")
                        + ". Check the path.");
            }
            for (FileStatus match : matches) {
                collect(fs, match, files);
            }
        } catch (AccessDeniedException | AccessControlException denied) {
            throw unreadable(path);
        }
        if (files.isEmpty()) {
            throw Source.empty(path);
        }
        Map<String, FileStatus> sorted = new TreeMap<>();
        for (FileStatus file : files) {
            String name = file.getPath().toString();
            String padded = NUMBER.matcher(name)
                    .replaceAll(number -> "0".repeat(19 - number.group().length()) + number.group());
            sorted.put(padded + '\0' + name, file);
        }
        return List.copyOf(sorted.values());
    }

    /** Whether the path exists or, as a glob, matches anything. */
    public static boolean exists(Configuration conf, String path) throws IOException {
        Path given = new Path(path);
        FileSystem fs = given.getFileSystem(conf);
        return !expand(fs, fs.makeQualified(given)).isEmpty();
    }

    /** Whether Howdah wrote this file as a result, or as a part of one. */
    static boolean isResult(Configuration conf, Path file) throws IOException {
        FileSystem fs = file.getFileSystem(conf);
        return fs.exists(child(file.getParent(), Report.NAME))
                || fs.exists(child(file.getParent(), "." + file.getName() + ".report.json"));
    }

    static Refusal unreadable(String path) {
        return new Refusal(Fault.name(path) + " cannot be read. Check that it is there, and its permissions.");
    }

    /** Goes one name at a time, so a name that exists is never a pattern, even above one that is. */
    private static List<FileStatus> expand(FileSystem fs, Path path) throws IOException {
        try {
            return List.of(fs.getFileStatus(path));
        } catch (FileNotFoundException absent) {
            return path.isRoot() ? List.of() : match(fs, expand(fs, path.getParent()), path.getName());
        }
    }

    private static List<FileStatus> match(FileSystem fs, List<FileStatus> parents, String name) throws IOException {
        List<FileStatus> matches = new ArrayList<>();
        for (FileStatus parent : parents) {
            Path literal = child(parent.getPath(), name);
            if (parent.isDirectory() && fs.exists(literal)) {
                matches.add(fs.getFileStatus(literal));
            } else if (parent.isDirectory() && isGlob(name)) {
                GlobFilter glob;
                try {
                    glob = new GlobFilter(name);
                } catch (IOException malformed) {
                    return List.of();
                }
                visible(fs, parent).stream()
                        .filter(file -> glob.accept(file.getPath()))
                        .forEach(matches::add);
            }
        }
        return matches;
    }

    private static void collect(FileSystem fs, FileStatus match, List<FileStatus> files) throws IOException {
        Path path = match.getPath();
        if (!match.isDirectory()) {
            files.add(match);
        } else if (fs.exists(child(path, Report.NAME)) && fs.exists(child(path, CENTROIDS))) {
            files.add(fs.getFileStatus(child(path, CENTROIDS)));
        } else {
            for (FileStatus part : visible(fs, match)) {
                // A partition such as day=7 is a share of the same table. Any other folder may hold anything.
                if (part.isDirectory() && !part.getPath().getName().contains("=")) {
                    throw new Refusal(Fault.name(path.toString()) + " holds the folder "
                            + Fault.quote(part.getPath().getName())
                            + ". Say which files to read with a glob in quotes, such as 'DIR/*.csv' or 'DIR/*/*'.");
                }
                collect(fs, part, files);
            }
        }
    }

    private static List<FileStatus> visible(FileSystem fs, FileStatus directory) throws IOException {
        List<FileStatus> files = new ArrayList<>();
        for (FileStatus file : fs.listStatus(directory.getPath())) {
            String name = file.getPath().getName();
            if (!name.startsWith("_") && !name.startsWith(".") && !name.endsWith(Parameters.WORK_SUFFIX)) {
                files.add(file);
            }
        }
        return files;
    }

    private static boolean isGlob(String name) {
        return name.chars().anyMatch(character -> "*?[{\\".indexOf(character) >= 0);
    }

    /** Hadoop's usual constructor takes a colon in the name for a scheme. */
    private static Path child(Path directory, String name) {
        return new Path(directory, new Path(null, null, name));
    }
}
