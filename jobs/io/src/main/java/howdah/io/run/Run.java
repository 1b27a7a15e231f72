package howdah.io.run;

import howdah.io.settings.JobType;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.jspecify.annotations.Nullable;

/**
 * One run's working directory, which is all that its jars share. Load creates it and fixes the settings; every later
 * jar takes it as its only argument. Files in it name each other by relative paths, because a run that resumes another
 * renames the directory.
 */
public final class Run {
    /** The folder that publish moves to the output. */
    public static final String RESULT = "result";

    /** The file that makes a directory a run. */
    public static final String REQUEST = "howdah-request.json";

    /** The version of the working files. Raise it when their form changes, and older ones are no longer resumed. */
    public static final int LAYOUT = 1;

    private static final String DIRECTORY_KEY = "howdah.run";

    /**
     * What load fixes for the whole run.
     *
     * @param memory the bytes of data that a task running alone may hold
     * @param fingerprint equal for two runs only if one may go on from the other's files
     */
    public record Request(Map<String, String> settings, long memory, String fingerprint) {}

    private final Configuration conf;
    private final FileSystem fs;
    private final Path directory;
    private final Settings settings;
    private final long memory;

    private Run(Configuration conf, Path directory) throws IOException {
        this.conf = conf;
        this.fs = directory.getFileSystem(conf);
        this.directory = fs.makeQualified(directory);
        if (!isOpen(fs, directory)) {
            throw gone(directory);
        }
        Request request = Json.read(fs, path(REQUEST), Request.class);
        this.settings = Settings.of(request.settings());
        this.memory = request.memory();
    }

    /** Opens the run that a jar's first argument names. */
    public static Run open(Configuration conf, String[] args) throws IOException {
        Run run = new Run(conf, directory(args));
        run.settings.hadoop().forEach(conf::set);
        return run;
    }

    /** Opens the run that a task belongs to. */
    public static Run of(JobContext task) throws IOException {
        Configuration conf = task.getConfiguration();
        return new Run(conf, new Path(Parameters.decode(conf.get(DIRECTORY_KEY))));
    }

    public static Path directory(String[] args) {
        if (args.length == 0) {
            throw new Refusal("The first argument must be the run's working directory.");
        }
        return new Path(Parameters.unescape(args[0]));
    }

    /** Lets the tasks of a job find this run. */
    public void addTo(Configuration job) {
        job.set(DIRECTORY_KEY, Parameters.encode(directory.toString()));
    }

    /** The id of the workflow, which names the directory. */
    public String id() {
        return directory.getName();
    }

    public JobType type() {
        return settings.choice(Setting.JOB, JobType.class);
    }

    public Configuration conf() {
        return conf;
    }

    public FileSystem fs() {
        return fs;
    }

    public Settings settings() {
        return settings;
    }

    /** The bytes of data that a task running alone may hold. Plans depend on this, and never on the cores. */
    public long memory() {
        return memory;
    }

    public Report report() {
        return new Report(fs, directory);
    }

    public Path path(String name) {
        return new Path(directory, name);
    }

    public boolean has(String name) throws IOException {
        return fs.exists(path(name));
    }

    /** Leaves an empty file for a workflow's decision to find. */
    public void mark(String name) throws IOException {
        fs.create(path(name)).close();
    }

    public <T> T read(String name, Class<T> type) throws IOException {
        return Json.read(fs, path(name), type);
    }

    /** Stores a small record as JSON, whole or not at all. */
    public void write(String name, Object value) throws IOException {
        Json.write(fs, path(name), value);
    }

    /** Removes a run's directory, and the folder of runs around it once that is empty. Other directories are safe. */
    public static void discard(FileSystem fs, Path directory) throws IOException {
        if (isRun(fs, directory)) {
            // The request goes first, so that a directory that is half removed is never resumed.
            fs.delete(new Path(directory, REQUEST), false);
            fs.delete(directory, true);
        }
        Path runs = fs.makeQualified(directory).getParent();
        if (holdsRuns(runs) && fs.exists(runs) && fs.listStatus(runs).length == 0) {
            fs.delete(runs, false);
        }
    }

    /** True for a run's directory, also one that a crash left without its request. */
    public static boolean isRun(FileSystem fs, Path directory) throws IOException {
        Path runs = fs.makeQualified(directory).getParent();
        boolean namedAsOne = holdsRuns(runs) && directory.getName().endsWith("-W");
        return namedAsOne ? fs.exists(directory) : isOpen(fs, directory);
    }

    /** True for the folder beside an output in which each of its runs has a directory. */
    public static boolean holdsRuns(@Nullable Path folder) {
        return folder != null && folder.getName().endsWith(Parameters.WORK_SUFFIX);
    }

    private static boolean isOpen(FileSystem fs, Path directory) throws IOException {
        return fs.exists(new Path(directory, REQUEST));
    }

    static Refusal gone(Path directory) {
        return new Refusal("The working files in " + directory + " are gone: they were removed, or a later run for"
                + " the same output took them over. Run the job again from its start.");
    }
}
