package howdah.io.text;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Finds the files that an input's path stands for. */
public final class Inputs {
    private Inputs() {}

    public static List<FileStatus> list(Configuration conf, String path) throws IOException {
        return List.of(new Path(path).getFileSystem(conf).listStatus(new Path(path)));
    }
}
