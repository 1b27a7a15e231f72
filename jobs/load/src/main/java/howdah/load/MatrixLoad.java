package howdah.load;

import howdah.io.run.Run;
import java.io.IOException;

final class MatrixLoad {
    private MatrixLoad() {}

    static void load(Run run) throws IOException, InterruptedException {
        throw new UnsupportedOperationException(run.id());
    }
}
