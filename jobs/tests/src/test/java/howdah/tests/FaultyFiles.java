package howdah.tests;

import howdah.io.run.LocalFiles;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** The local file system, with a fault of the test's choosing before each file is created or renamed into place. */
public final class FaultyFiles extends LocalFiles {
    private static volatile Fault fault = path -> {};

    interface Fault {
        void before(String path) throws IOException;
    }

    static Jars inject(Jars jars, Fault injected) {
        fault = injected;
        jars.conf.set("fs.file.impl", FaultyFiles.class.getName());
        return jars;
    }

    @Override
    public FSDataOutputStream create(
            Path file,
            FsPermission mode,
            boolean overwrite,
            int buffer,
            short copies,
            long block,
            Progressable progress)
            throws IOException {
        fault.before(file.toString());
        return super.create(file, mode, overwrite, buffer, copies, block, progress);
    }

    @Override
    protected void rename(Path from, Path to, Options.Rename... options) throws IOException {
        fault.before(to.toString());
        super.rename(from, to, options);
    }
}
