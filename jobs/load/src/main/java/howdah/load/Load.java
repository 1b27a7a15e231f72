package howdah.load;

import howdah.io.run.Action;
import howdah.io.run.Report;
import howdah.io.run.Run;
import howdah.io.settings.Parameters;
import howdah.io.settings.Settings;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Tool;

/**
 * Opens a run, and turns its text into checked binary blocks. The arguments are the run's directory, then the settings
 * as {@code key=value}.
 */
public final class Load extends Configured implements Tool {
    public static void main(String[] args) throws IOException {
        Action.launch(new Load(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Settings settings = Settings.of(Parameters.parse(List.of(args).subList(1, args.length)));
        settings.checkComplete();
        settings.hadoop().forEach(getConf()::set);
        boolean resumed = new Claim(getConf(), Run.directory(args), settings).take();
        Run run = Run.open(getConf(), args);
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("format", Report.FORMAT);
        facts.put("job", run.type().key());
        facts.put("workflowId", run.id());
        facts.put("started", Instant.now().toString());
        facts.put("resumed", resumed);
        facts.put("settings", settings.used());
        run.report().note(facts);
        switch (run.type()) {
            case MULTIPLY -> MatrixLoad.load(run);
            case KMEANS, ASSIGN -> PointLoad.load(run);
        }
        return 0;
    }
}
