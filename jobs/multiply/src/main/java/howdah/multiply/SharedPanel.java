package howdah.multiply;

import howdah.io.matrix.MatrixReader;
import howdah.io.matrix.Region;
import howdah.math.matrix.Block;
import howdah.math.matrix.Multiplier;
import howdah.math.matrix.Panel;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The one panel of B that the mappers in a JVM hold. They start in the order of their panels, which so take turns. */
final class SharedPanel {
    private record Loaded(Region region, Multiplier.Factory kernel) {}

    private final Factors factors;
    private final Block block;
    private @Nullable Loaded loaded;
    private int users;

    SharedPanel(Factors factors) {
        this.factors = factors;
        this.block = factors.plan().footprint().newPanel();
    }

    /** Waits until nobody uses another panel. Call {@link #release} afterwards, unless this throws. */
    synchronized Multiplier.Factory acquire(Region region) throws IOException, InterruptedException {
        while (loaded == null || !loaded.region.equals(region)) {
            if (users > 0) {
                wait();
            } else {
                loaded = null;
                MatrixReader.gather(factors.b(), region, block);
                loaded = new Loaded(
                        region, Multiplier.by(new Panel(block), factors.plan().dense()));
            }
        }
        users++;
        return loaded.kernel;
    }

    synchronized void release() {
        users--;
        notifyAll();
    }
}
