package howdah.publish;

import howdah.io.run.Action;
import howdah.io.run.Run;
import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Tool;

/** Moves the finished result into place. */
public final class Publish extends Configured implements Tool {
    public static void main(String[] args) throws IOException {
        Action.launch(new Publish(), args);
    }

    @Override
    public int run(String[] args) throws IOException, InterruptedException {
        Run run = Run.open(getConf(), args);
        throw new UnsupportedOperationException(run.id());
    }
}
