package howdah.server;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import org.apache.hadoop.fs.FileUtil;

/** This process's private temporary folder, for Hadoop's sort and shuffle files. */
final class Scratch {
    private static final String PREFIX = "howdah-scratch-";

    private Scratch() {}

    /** Creates the folder, which goes when the process ends, and removes those of processes that were killed. */
    static Path create() throws IOException {
        Path own = Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-")
                .toAbsolutePath();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtil.fullyDelete(own.toFile())));
        UserPrincipal user = Files.getOwner(own);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(own.getParent(), PREFIX + "*")) {
            for (Path folder : folders) {
                String pid = folder.getFileName().toString().replaceFirst(PREFIX + "(\\d{1,9})-\\d+", "$1");
                if (!pid.startsWith(PREFIX)
                        && ProcessHandle.of(Long.parseLong(pid)).isEmpty()
                        && isOwnedBy(folder, user)) {
                    FileUtil.fullyDelete(folder.toFile());
                }
            }
        }
        return own;
    }

    private static boolean isOwnedBy(Path folder, UserPrincipal user) {
        try {
            return Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user);
        } catch (IOException removedByAnother) {
            return false;
        }
    }
}
