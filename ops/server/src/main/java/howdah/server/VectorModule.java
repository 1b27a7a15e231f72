package howdah.server;

/**
 * Adds the Vector API to the running JVM. With {@code --add-modules}, every command would open with a warning about
 * incubator modules that nothing can turn off. The launcher exports the package that this needs.
 */
final class VectorModule {
    private VectorModule() {}

    /** Returns false if this JVM cannot, and then the portable kernels do the work. */
    static boolean load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            return true;
        } catch (ReflectiveOperationException unavailable) {
            return false;
        }
    }
}
