package howdah.math.matrix;

import java.io.IOException;

/** Takes a matrix block by block, rows ascending. A row may go on in the next block. */
public interface BlockSink {
    /** The block still belongs to the caller, who will fill it again. */
    void accept(Block block) throws IOException;

    /** Passes on whatever was held back for the next block, since none follows. */
    default void finish() throws IOException {}
}
