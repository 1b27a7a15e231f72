package howdah.io.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import howdah.io.settings.JobType;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** The place of a result: a directory that holds its report, or for multiply one file with its report beside it. */
public record Output(FileSystem fs, Path path, boolean isFile) {
    /** Where in a run's directory an overwritten result waits until the new one is in place. */
    private static final String REPLACED = "replaced";

    public static Output of(Configuration conf, Settings settings) throws IOException {
        Path path = new Path(settings.text(Setting.OUTPUT));
        FileSystem fs = path.getFileSystem(conf);
        boolean multiply = settings.choice(Setting.JOB, JobType.class) == JobType.MULTIPLY;
        return new Output(fs, fs.makeQualified(path), multiply && hasFileName(path));
    }

    /** Where the report of the result at this path is. */
    public static Path report(FileSystem fs, Path output) throws IOException {
        return new Output(fs, output, hasFileName(output) && !fs.exists(new Path(output, Report.NAME))).report();
    }

    public Path report() {
        return isFile ? child(path.getParent(), Report.besideName(path.getName())) : new Path(path, Report.NAME);
    }

    /** The id of the workflow that wrote the result that is here now, or the empty string. */
    public String writer() throws IOException {
        return fs.exists(path) ? storedReport().path("workflowId").asText() : "";
    }

    /** Refuses unless nothing is here, or it may be overwritten and is a result exactly as Howdah left it. */
    public void checkFree(boolean overwrite) throws IOException {
        if (!fs.exists(path)) {
            return;
        }
        JsonNode written = storedReport().path("files");
        if (!written.isObject()) {
            throw new Refusal(this + " already exists and is not a Howdah result, so it is never replaced."
                    + " Choose another output, or remove it yourself.");
        }
        if (!overwrite) {
            throw new Refusal(this + " already exists. Add --overwrite to replace it, or choose another output.");
        }
        for (Map.Entry<String, Long> file : files(path).entrySet()) {
            if (written.path(file.getKey()).asLong(-1) != file.getValue()) {
                throw new Refusal(this + " is not replaced, because " + file.getKey() + " was added or changed after"
                        + " Howdah wrote it. Move that file away, or choose another output.");
            }
        }
    }

    /** The data files of a result, here or still staged, with their sizes. The report lists them as {@code files}. */
    public SortedMap<String, Long> files(Path result) throws IOException {
        SortedMap<String, Long> files = new TreeMap<>();
        FileStatus status = fs.getFileStatus(result);
        if (status.isFile()) {
            files.put(path.getName(), status.getLen());
        } else {
            collect(result, "", files);
            files.keySet().removeAll(List.of(Report.NAME, "_SUCCESS"));
        }
        return files;
    }

    /**
     * Moves a staged result here. An earlier one moves into the run's directory first, from where {@link #restore}
     * brings it back if the process dies in between.
     */
    public void replaceWith(Output staged, Path run) throws IOException {
        if (fs.exists(path)) {
            fs.mkdirs(new Path(run, REPLACED));
            move(this, in(new Path(run, REPLACED)));
        }
        move(staged, this);
    }

    /** Undoes a {@link #replaceWith} of this run that stopped halfway. */
    public void restore(Path run) throws IOException {
        Output replaced = in(new Path(run, REPLACED));
        if (!fs.exists(path) && fs.exists(replaced.path) && fs.exists(new Path(run, Run.REQUEST))) {
            move(replaced, this);
        }
    }

    /** A result of the same name and form in another directory. */
    public Output in(Path directory) {
        return new Output(fs, child(directory, path.getName()), isFile);
    }

    @Override
    public String toString() {
        return "file".equals(path.toUri().getScheme()) ? path.toUri().getPath() : path.toString();
    }

    /** A one-file result's report is copied ahead, so that wherever the file is, its report is beside it. */
    private void move(Output from, Output to) throws IOException {
        if (isFile) {
            Json.write(fs, to.report(), from.storedReport());
        }
        FileUtil.rename(fs, from.path, to.path, Options.Rename.NONE);
    }

    private JsonNode storedReport() throws IOException {
        try {
            return fs.exists(report()) ? Json.read(fs, report(), JsonNode.class) : MissingNode.getInstance();
        } catch (Damaged notOurs) {
            return MissingNode.getInstance();
        }
    }

    private void collect(Path directory, String prefix, Map<String, Long> files) throws IOException {
        for (FileStatus file : fs.listStatus(directory)) {
            String name = prefix + file.getPath().getName();
            if (file.isDirectory()) {
                collect(file.getPath(), name + "/", files);
            } else {
                files.put(name, file.getLen());
            }
        }
    }

    private static boolean hasFileName(Path path) {
        String name = path.getName().toLowerCase(Locale.ROOT);
        return name.endsWith(".csv") || name.endsWith(".mtx");
    }

    /** {@code new Path(directory, name)} would take a colon in the name for a scheme. */
    private static Path child(Path directory, String name) {
        return new Path(directory, new Path(null, null, name));
    }
}
