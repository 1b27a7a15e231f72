package howdah.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Looks at a run's files from the client. Local ones go past Hadoop, which takes longer to load than a small job runs. */
interface Store {
    String LOCAL = "file:";

    static Store at(String path) throws IOException {
        return path.startsWith(LOCAL) ? new Local() : new Hadoop(new Path(path).getFileSystem(Installation.hadoop()));
    }

    /** The path as people write it. */
    static String show(String path) {
        String here = System.getProperty("user.dir") + "/";
        String plain = path.replaceFirst("^file:/+", "/");
        return plain.startsWith(here) ? plain.substring(here.length()) : plain;
    }

    /** The names in a directory; none if it is not there. */
    List<String> list(String directory) throws IOException;

    InputStream open(String file) throws IOException;

    /** How long to wait between two looks. */
    long pollMillis();

    default Optional<byte[]> read(String file) throws IOException {
        try (InputStream in = open(file)) {
            return Optional.of(in.readAllBytes());
        } catch (FileNotFoundException absent) {
            return Optional.empty();
        }
    }

    record Local() implements Store {
        @Override
        public List<String> list(String directory) {
            String[] names = new File(directory.substring(LOCAL.length())).list();
            return names == null ? List.of() : List.of(names);
        }

        @Override
        public InputStream open(String file) throws IOException {
            return new FileInputStream(file.substring(LOCAL.length()));
        }

        @Override
        public long pollMillis() {
            return 4;
        }
    }

    record Hadoop(FileSystem fs) implements Store {
        @Override
        public List<String> list(String directory) throws IOException {
            try {
                return Arrays.stream(fs.listStatus(new Path(directory)))
                        .map(file -> file.getPath().getName())
                        .toList();
            } catch (FileNotFoundException absent) {
                return List.of();
            }
        }

        @Override
        public InputStream open(String file) throws IOException {
            return fs.open(new Path(file));
        }

        @Override
        public long pollMillis() {
            return 250;
        }
    }
}
