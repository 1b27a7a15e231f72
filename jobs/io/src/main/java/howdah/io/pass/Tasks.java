package howdah.io.pass;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/** What a mapper or reducer of a {@link Pass} can call. */
public final class Tasks {
    /** For each pass whose driver is in this JVM, what its tasks share. */
    private static final Map<Path, Map<Class<?>, Object>> SHARED = new ConcurrentHashMap<>();

    private Tasks() {}

    /** Reads something from the run's files. */
    @FunctionalInterface
    public interface Loader<T> {
        T load() throws IOException;
    }

    /** Creates a file of the pass's output. It appears only if this attempt is the one that Hadoop commits. */
    public static FSDataOutputStream create(TaskInputOutputContext<?, ?, ?, ?> task, String name) throws IOException {
        Path file = new Path(((FileOutputCommitter) task.getOutputCommitter()).getWorkPath(), name);
        return file.getFileSystem(task.getConfiguration()).create(file);
    }

    /** Loads a read-only value once for all the tasks of this pass that run in this JVM. Its type is its key. */
    public static <T> T shared(TaskInputOutputContext<?, ?, ?, ?> task, Class<T> type, Loader<T> loader)
            throws IOException {
        Map<Class<?>, Object> values = SHARED.get(SideFiles.attempt(task.getConfiguration()));
        if (values == null) {
            return loader.load();
        }
        synchronized (values) {
            if (!values.containsKey(type)) {
                values.put(type, loader.load());
            }
            return type.cast(values.get(type));
        }
    }

    /** The threads that a task may keep busy: all cores if it is the pass's only task, and otherwise its share. */
    public static int threads(TaskInputOutputContext<?, ?, ?, ?> task) {
        return Placement.threads(task.getConfiguration());
    }

    static void open(Configuration conf) {
        SHARED.put(SideFiles.attempt(conf), new HashMap<>());
    }

    static void close(Configuration conf) {
        SHARED.remove(SideFiles.attempt(conf));
    }
}
