package howdah.math;

/** Chooses between a Vector API kernel and its portable twin. */
public final class Kernels {
    private Kernels() {}

    /** True if this JVM has loaded the Vector API's module, and {@code -Dhowdah.kernel=portable} does not forbid it. */
    public static boolean vectorized() {
        try {
            Class.forName("jdk.incubator.vector.Vector", false, Kernels.class.getClassLoader());
            return !"portable".equals(System.getProperty("howdah.kernel"));
        } catch (ClassNotFoundException notLoaded) {
            return false;
        }
    }
}
