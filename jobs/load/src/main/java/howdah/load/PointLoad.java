package howdah.load;

import howdah.io.run.Run;
import java.io.IOException;

final class PointLoad {
    private PointLoad() {}

    static void load(Run run) throws IOException, InterruptedException {
        throw new UnsupportedOperationException(run.id());
    }
}
