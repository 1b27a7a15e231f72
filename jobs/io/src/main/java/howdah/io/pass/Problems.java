package howdah.io.pass;

import static java.nio.charset.StandardCharsets.UTF_8;

import howdah.io.run.Failure;
import howdah.math.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Carries the reason why a task stopped to its driver, which a failed job does not. */
final class Problems {
    private static final String REFUSED = "refused-";
    private static final String FAILED = "failed-";

    /** Reasons that could not be written, as on a full disk. They reach a driver in the same JVM. */
    private static final Map<Path, String> UNWRITTEN = new ConcurrentHashMap<>();

    private final Path directory;
    private final FileSystem fs;

    Problems(Configuration conf) throws IOException {
        directory = SideFiles.attempt(conf);
        fs = directory.getFileSystem(conf);
    }

    void record(TaskAttemptContext task, Throwable problem) throws IOException {
        String reason = Failure.describe(problem);
        String name = (problem instanceof Refusal ? REFUSED : FAILED) + task.getTaskAttemptID();
        try (OutputStream out = fs.create(new Path(directory, name))) {
            out.write(reason.getBytes(UTF_8));
        } catch (IOException | org.apache.hadoop.fs.FSError unwritable) {
            UNWRITTEN.put(directory, reason);
            throw new IOException(reason, unwritable);
        }
    }

    /** True if an earlier task has refused, so that this one's work would be thrown away. */
    boolean refusedBefore(TaskAttemptContext task) throws IOException {
        String own = REFUSED + task.getTaskAttemptID().getTaskID().toString().replace("task", "attempt");
        return first(REFUSED).filter(file -> file.getName().compareTo(own) < 0).isPresent();
    }

    /** The refusal of the earliest task, which is the first in the input. */
    Optional<String> refusal() throws IOException {
        return read(REFUSED);
    }

    Optional<String> failure() throws IOException {
        String unwritten = UNWRITTEN.remove(directory);
        return unwritten != null ? Optional.of(unwritten) : read(FAILED);
    }

    private Optional<String> read(String kind) throws IOException {
        Optional<Path> file = first(kind);
        if (file.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = fs.open(file.get())) {
            return Optional.of(new String(in.readAllBytes(), UTF_8));
        }
    }

    private Optional<Path> first(String kind) throws IOException {
        return Arrays.stream(fs.listStatus(directory, file -> file.getName().startsWith(kind)))
                .filter(file -> file.getLen() > 0)
                .map(FileStatus::getPath)
                .min(Path::compareTo);
    }
}
