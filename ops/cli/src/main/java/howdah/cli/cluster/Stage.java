package howdah.cli.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import howdah.io.points.Model;
import howdah.io.run.Json;
import howdah.io.run.Output;
import howdah.io.run.Report;
import howdah.io.run.Run;
import howdah.io.settings.Parameters;
import howdah.io.text.Inputs;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The private folder on the cluster that stands in for this machine in the runs for one output. Local paths repeat
 * below it, so globs keep their meaning. Its files stay while a run can still be resumed.
 */
public final class Stage {
    private final Cluster cluster;
    private final FileSystem local;
    private final Path root;
    private final Map<String, FileStatus> files = new TreeMap<>();

    public Stage(Cluster cluster, String output) throws IOException {
        this.cluster = cluster;
        local = FileSystem.getLocal(cluster.conf());
        root = new Path(
                cluster.base(), "staged/" + DigestUtils.sha256Hex(output).substring(0, 12));
    }

    /** The path on the cluster that stands for a local one. */
    public String twin(String path) {
        String plain = new Path(path).toUri().getPath();
        if (plain.contains(":")) {
            throw new Refusal(plain + " cannot go to the cluster, where no name may hold a colon. Rename it.");
        }
        return root + plain;
    }

    /** The text with every twin's path turned back into the local one. */
    public String localize(String text) {
        return text.replace(root.toString(), "");
    }

    /** Plans to upload a local input, and returns its twin. */
    public String add(String input) throws IOException {
        for (FileStatus file : Inputs.list(cluster.conf(), input)) {
            files.put(twin(file.getPath().toString()), file);
            // A result's report says how to read it, and its model holds its columns and scaling.
            Path folder = file.getPath().getParent();
            Path oneFile = Output.report(local, file.getPath());
            for (Path about : List.of(oneFile, new Path(folder, Report.NAME), new Path(folder, Model.NAME))) {
                if (local.exists(about)) {
                    files.put(twin(about.toString()), local.getFileStatus(about));
                }
            }
        }
        return twin(input);
    }

    /** Uploads the inputs, unless the same are there from a run that stopped. */
    public void upload() throws IOException {
        StringBuilder listing = new StringBuilder();
        files.forEach((name, file) -> listing.append(name + " " + file.getLen() + " " + file.getModificationTime()));
        Path complete = new Path(root, "_" + DigestUtils.sha256Hex(listing.toString()));
        FileSystem fs = cluster.fs();
        if (!fs.exists(complete)) {
            clear();
            for (Map.Entry<String, FileStatus> file : files.entrySet()) {
                FileUtil.copy(local, file.getValue(), fs, new Path(file.getKey()), false, true, cluster.conf());
            }
            fs.create(complete).close();
        }
    }

    /** Moves a finished result to its local place, where it appears whole. Its report stays too, for the run's page. */
    public void download(Output twin, Output output, boolean overwrite) throws IOException {
        Path run = output.path().suffix(Parameters.WORK_SUFFIX + "/download-W");
        output.restore(run);
        Run.discard(local, run);
        Json.write(local, new Path(run, Run.REQUEST), Map.of());
        Output arrived = output.in(new Path(run, Run.RESULT));
        JsonNode report = Json.read(cluster.fs(), twin.report(), JsonNode.class);
        local.mkdirs(arrived.path().getParent());
        FileUtil.copy(cluster.fs(), twin.path(), local, arrived.path(), false, cluster.conf());
        Json.write(local, arrived.report(), report);
        output.checkFree(overwrite);
        output.replaceWith(arrived, run);
        Run.discard(local, run);
        clear();
        Json.write(cluster.fs(), twin.report(), report);
    }

    public void remove() throws IOException {
        cluster.fs().delete(root, true);
    }

    private void clear() throws IOException {
        remove();
        cluster.fs().mkdirs(root.getParent());
        cluster.fs().mkdirs(root, new FsPermission("700"));
    }
}
