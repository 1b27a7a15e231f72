package howdah.math;

/** Chooses between a Vector API kernel and its portable twin. */
public final class Kernels {
    private Kernels() {}

    /** True if the JVM was started with the Vector API, and {@code -Dhowdah.kernel=portable} does not forbid it. */
    public static boolean vectorized() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
                && !"portable".equals(System.getProperty("howdah.kernel"));
    }
}
