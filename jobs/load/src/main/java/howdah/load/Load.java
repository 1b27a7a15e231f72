package howdah.load;

import howdah.io.run.Action;
import howdah.io.run.Json;
import howdah.io.run.Memory;
import howdah.io.run.Run;
import howdah.io.settings.Parameters;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Tool;

/** Opens a run, and turns its text into checked binary blocks. */
public final class Load extends Configured implements Tool {
    public static void main(String[] args) throws IOException {
        Action.launch(new Load(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Path directory = Run.directory(args);
        Settings settings = Settings.of(Parameters.parse(List.of(args).subList(1, args.length)));
        long memory = settings.has(Setting.TASK_MEMORY) ? settings.bytes(Setting.TASK_MEMORY) : Memory.BUDGET;
        Json.write(
                directory.getFileSystem(getConf()),
                new Path(directory, Run.REQUEST),
                new Run.Request(settings.given(), memory, ""));
        Run run = Run.open(getConf(), args);
        switch (run.type()) {
            case MULTIPLY -> MatrixLoad.load(run);
            case KMEANS, ASSIGN -> PointLoad.load(run);
        }
        return 0;
    }
}
