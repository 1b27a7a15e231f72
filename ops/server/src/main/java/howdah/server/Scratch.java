package howdah.server;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.io.IOUtils;

/** One command's private temporary folder, for Hadoop's sort and shuffle files. It is locked while the process lives. */
final class Scratch {
    private static final String PREFIX = "howdah-scratch-";
    private static final String LOCK = "lock";

    private Scratch() {}

    /** Creates the folder, which goes when the process ends, and removes those of processes that were killed. */
    static Path create() throws IOException {
        Path own = Files.createTempDirectory(PREFIX).toAbsolutePath();
        // The lock gets its name only once it is held.
        FileChannel lock =
                FileChannel.open(own.resolve("draft"), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        lock.lock();
        Files.move(own.resolve("draft"), own.resolve(LOCK));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            FileUtil.fullyDelete(own.toFile());
            IOUtils.closeStream(lock);
        }));
        UserPrincipal user = Files.getOwner(own);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(own.getParent(), PREFIX + "*")) {
            for (Path folder : folders) {
                if (!folder.equals(own) && isAbandoned(folder, user)) {
                    FileUtil.fullyDelete(folder.toFile());
                }
            }
        }
        return own;
    }

    private static boolean isAbandoned(Path folder, UserPrincipal user) {
        try {
            if (!Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user)) {
                return false;
            }
            try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
                return lock.tryLock() != null;
            }
        } catch (IOException newOrGone) {
            return false;
        }
    }
}
