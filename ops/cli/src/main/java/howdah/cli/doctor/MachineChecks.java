package howdah.cli.doctor;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks of the machine that the command runs on. */
public final class MachineChecks {
    /** The least heap in which every job is known to finish. A JVM reports about nine tenths of its -Xmx. */
    private static final long LEAST_HEAP = (384L << 20) * 85 / 100;

    private static final long LEAST_SPACE = 1L << 30;

    private MachineChecks() {}

    public static void java(Checkup checkup) {
        checkup.check("Java", "Set JAVA_HOME to Java 17 or newer.", () -> {
            Runtime runtime = Runtime.getRuntime();
            String found = "%s, %d cores, %d MB of heap"
                    .formatted(Runtime.version(), runtime.availableProcessors(), runtime.maxMemory() >> 20);
            if (runtime.maxMemory() < LEAST_HEAP) {
                return Finding.warning(found, "Give it at least 384 MB: HOWDAH_OPTS=-Xmx384m");
            }
            return ModuleFinder.ofSystem().find("jdk.incubator.vector").isPresent()
                    ? Finding.ok(found + ", Vector API")
                    : Finding.warning(found + ", no Vector API", "Use a Java with the module jdk.incubator.vector.");
        });
    }

    public static void folders(Checkup checkup) {
        folder(checkup, "Current folder", Path.of("").toAbsolutePath(), "Put the output in another folder, with -o.");
        folder(
                checkup,
                "Temporary folder",
                Path.of(System.getProperty("java.io.tmpdir")),
                "Choose another with HOWDAH_OPTS=-Djava.io.tmpdir=DIR");
    }

    private static void folder(Checkup checkup, String name, Path folder, String cure) {
        checkup.check(name, cure, () -> {
            try {
                Files.delete(Files.createTempFile(folder, ".howdah-doctor", null));
            } catch (IOException unwritable) {
                return Finding.problem("cannot write in " + folder, cure);
            }
            long free = Files.getFileStore(folder).getUsableSpace();
            String found = folder + " has " + (free >> 20) + " MB free";
            return free < LEAST_SPACE ? Finding.warning(found, cure) : Finding.ok(found);
        });
    }
}
