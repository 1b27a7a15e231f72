package howdah.load;

import howdah.io.run.Damaged;
import howdah.io.run.Json;
import howdah.io.run.Memory;
import howdah.io.run.Output;
import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.io.text.Inputs;
import howdah.math.Refusal;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/**
 * Gives a run its directory. An earlier run for the same output, with the same inputs and settings, is resumed by
 * renaming its directory; any other is discarded. Either way the earlier run can no longer publish, so two never mix.
 */
final class Claim {
    private static final List<Setting> INPUTS =
            List.of(Setting.A, Setting.B, Setting.POINTS, Setting.MODEL, Setting.INIT);

    /** These change how a run is carried out, but none of its files. */
    private static final List<Setting> HARMLESS = List.of(
            Setting.OVERWRITE,
            Setting.ATTEMPTS,
            Setting.QUEUE,
            Setting.LAUNCHER_QUEUE,
            Setting.LAUNCHER_SECONDS,
            Setting.QUEUE_SECONDS);

    private final Configuration conf;
    private final FileSystem fs;
    private final Path directory;
    private final Settings settings;
    private final Output output;

    Claim(Configuration conf, Path directory, Settings settings) throws IOException {
        this.conf = conf;
        this.fs = directory.getFileSystem(conf);
        this.directory = fs.makeQualified(directory);
        this.settings = settings;
        this.output = Output.of(conf, settings);
    }

    /** Returns true if the run goes on from earlier work. */
    boolean take() throws IOException {
        if (!fs.getUri().equals(output.fs().getUri())) {
            throw new Refusal("The working directory " + directory + " must be on the file system of the output.");
        }
        long memory = settings.has(Setting.TASK_MEMORY) ? settings.bytes(Setting.TASK_MEMORY) : Memory.BUDGET;
        Run.Request request = new Run.Request(settings.given(), memory, fingerprint(memory));
        List<Path> earlier = earlierRuns();
        for (Path run : earlier) {
            output.restore(run);
        }
        String writer = output.writer();
        for (Path run : earlier) {
            if (run.getName().equals(writer) && !fs.exists(new Path(run, Run.RESULT))) {
                Run.discard(fs, run);
            }
        }
        if (!settings.flag(Setting.EXPLAIN)) {
            output.checkFree(settings.flag(Setting.OVERWRITE));
        }
        boolean resumed = false;
        for (Path run : earlier) {
            if (!resumed && matches(run, request)) {
                resumed = true;
                if (!run.equals(directory)) {
                    FileUtil.rename(fs, run, directory, Options.Rename.NONE);
                }
            } else if (run.equals(directory) || !settings.flag(Setting.EXPLAIN)) {
                Run.discard(fs, run);
            }
        }
        try {
            Json.write(fs, new Path(directory, Run.REQUEST), request);
        } catch (IOException unwritable) {
            throw new Refusal("Cannot write beside " + output + ": " + unwritable.getMessage()
                    + ". Choose an output in a folder that you may write to, with space left.");
        }
        return resumed;
    }

    /** This run's own directory, if it is run again, and then the others for the same output. */
    private List<Path> earlierRuns() throws IOException {
        List<Path> runs = new ArrayList<>();
        if (fs.exists(directory)) {
            if (!Run.isRun(fs, directory)) {
                throw new Refusal(directory + " exists and is not a run's working directory. Name a new one.");
            }
            runs.add(directory);
        }
        if (Run.holdsRuns(directory.getParent()) && fs.exists(directory.getParent())) {
            for (FileStatus run : fs.listStatus(directory.getParent())) {
                if (!run.getPath().equals(directory) && Run.isRun(fs, run.getPath())) {
                    runs.add(run.getPath());
                }
            }
        }
        return runs;
    }

    private boolean matches(Path run, Run.Request request) throws IOException {
        Path file = new Path(run, Run.REQUEST);
        try {
            return fs.exists(file)
                    && request.fingerprint()
                            .equals(Json.read(fs, file, Run.Request.class).fingerprint());
        } catch (Damaged unreadable) {
            return false;
        }
    }

    private String fingerprint(long memory) throws IOException {
        Map<String, String> relevant = new TreeMap<>(settings.used());
        HARMLESS.forEach(setting -> relevant.remove(setting.key()));
        StringBuilder facts = new StringBuilder(Run.LAYOUT + " " + memory + " " + relevant);
        for (Setting input : INPUTS) {
            if (settings.has(input)) {
                List<FileStatus> files = Inputs.list(conf, settings.text(input));
                checkApart(new Path(settings.text(input)), files);
                files.forEach(file ->
                        facts.append("\n" + file.getPath() + " " + file.getLen() + " " + file.getModificationTime()));
            }
        }
        return DigestUtils.sha256Hex(facts.toString());
    }

    private void checkApart(Path input, List<FileStatus> files) throws IOException {
        FileSystem inputs = input.getFileSystem(conf);
        String out = real(fs, output.path());
        for (FileStatus file : files) {
            if (real(inputs, file.getPath()).startsWith(out)) {
                throw new Refusal("The output " + output + " is or holds the input "
                        + file.getPath().getName() + ". Choose another output.");
            }
        }
        for (FileStatus root :
                inputs.exists(input) ? new FileStatus[] {inputs.getFileStatus(input)} : inputs.globStatus(input)) {
            if (out.startsWith(real(inputs, root.getPath()))) {
                throw new Refusal("The output " + output + " lies inside the input "
                        + root.getPath().getName() + ". Choose one outside it.");
            }
        }
    }

    /** The path with links resolved and a closing slash, so that "lies inside" is "starts with". */
    private static String real(FileSystem fs, Path path) throws IOException {
        String name = fs instanceof LocalFileSystem local
                ? local.pathToFile(path).getCanonicalPath()
                : fs.makeQualified(path).toString();
        return name.endsWith(File.separator) ? name : name + File.separator;
    }
}
