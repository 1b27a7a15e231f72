package howdah.io.run;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Hadoop's local file system without its {@code .crc} files, and without a forked {@code chmod} for every file. */
public class LocalFiles extends LocalFileSystem {
    public LocalFiles() {
        super(new Raw());
        setWriteChecksum(false);
    }

    /** Hadoop 3.4 and later turn checking on again here. */
    @Override
    public void setConf(Configuration conf) {
        super.setConf(conf);
        setVerifyChecksum(false);
    }

    /** Makes {@code file:} paths use this class, even where the JVM has cached Hadoop's own. */
    public static Configuration use(Configuration conf) {
        conf.set("fs.file.impl", LocalFiles.class.getName());
        conf.setBoolean("fs.file.impl.disable.cache", true);
        return conf;
    }

    /** Hadoop's own takes a colon in the name for a scheme. */
    @Override
    public Path getChecksumFile(Path file) {
        return new Path(file.getParent(), new Path(null, null, "." + file.getName() + ".crc"));
    }

    @Override
    @SuppressWarnings("deprecation") // It is what FileUtil.rename calls, and the one form that is atomic on HDFS.
    protected void rename(Path from, Path to, Options.Rename... options) throws IOException {
        if (List.of(options).contains(Options.Rename.OVERWRITE)) {
            Files.move(pathToFile(from).toPath(), pathToFile(to).toPath(), StandardCopyOption.ATOMIC_MOVE);
        } else {
            Files.move(pathToFile(from).toPath(), pathToFile(to).toPath());
        }
    }

    private static final class Raw extends RawLocalFileSystem {
        @Override
        public void setPermission(Path path, FsPermission permission) throws IOException {
            String bits = permission.getUserAction().SYMBOL
                    + permission.getGroupAction().SYMBOL
                    + permission.getOtherAction().SYMBOL;
            java.nio.file.Path file = pathToFile(path).toPath();
            // The process's umask has already had its say, and a mode may only be narrowed from there.
            var allowed = Files.getPosixFilePermissions(file);
            if (allowed.retainAll(PosixFilePermissions.fromString(bits))) {
                Files.setPosixFilePermissions(file, allowed);
            }
        }

        @Override
        public FileStatus getFileStatus(Path path) throws IOException {
            PosixFileAttributes file;
            try {
                file = Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
            } catch (java.nio.file.AccessDeniedException denied) {
                throw denied;
            } catch (FileSystemException absent) {
                throw (IOException) new FileNotFoundException("File " + path + " does not exist").initCause(absent);
            }
            return new FileStatus(
                    file.size(),
                    file.isDirectory(),
                    1,
                    getDefaultBlockSize(path),
                    file.lastModifiedTime().toMillis(),
                    file.lastAccessTime().toMillis(),
                    FsPermission.valueOf("-" + PosixFilePermissions.toString(file.permissions())),
                    file.owner().getName(),
                    file.group().getName(),
                    makeQualified(path));
        }
    }
}
