package howdah.seed;

import howdah.io.run.Action;
import howdah.io.run.Run;
import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Tool;

/** Chooses the starting centroids. */
public final class Seed extends Configured implements Tool {
    public static void main(String[] args) throws IOException {
        Action.launch(new Seed(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Run run = Run.open(getConf(), args);
        throw new UnsupportedOperationException(run.id());
    }
}
