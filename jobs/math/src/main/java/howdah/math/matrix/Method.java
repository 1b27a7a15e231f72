package howdah.math.matrix;

import java.util.Locale;

/** How the box of products is cut. */
public enum Method {
    /** The cheapest cut that fits a task's memory. */
    AUTO,
    /** One cell for each entry of C. */
    INNER,
    /** Cubes. */
    BLOCK,
    /** One cell for each inner index. */
    OUTER;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
