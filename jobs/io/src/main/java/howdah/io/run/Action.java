package howdah.io.run;

import howdah.math.Refusal;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.GenericOptionsParser;
import org.apache.hadoop.util.Tool;

/** The way into every jar: from Oozie's launcher, from {@code hadoop jar}, or from the embedded engine. */
public final class Action {
    private Action() {}

    /** The body of a jar's {@code main}. */
    public static void launch(Tool tool, String[] args) throws IOException {
        Configuration conf = LocalFiles.use(new Configuration());
        String fromOozie = System.getProperty("oozie.action.conf.xml");
        if (fromOozie != null) {
            conf.addResource(new Path("file://" + fromOozie));
            String tokens = System.getenv("HADOOP_TOKEN_FILE_LOCATION");
            if (tokens != null) {
                conf.set("mapreduce.job.credentials.binary", tokens);
            }
            // Oozie takes the action's message from an exception, and loses it on System.exit.
            run(tool, conf, args);
            return;
        }
        try {
            run(tool, conf, new GenericOptionsParser(conf, args).getRemainingArgs());
        } catch (Refusal | Failure problem) {
            System.err.println(problem.getMessage());
            System.exit(1);
        }
    }

    /** Runs the tool. It throws only a {@link Refusal}, after removing the run's files, or a {@link Failure}. */
    public static void run(Tool tool, Configuration conf, String... args) throws IOException {
        Path directory = Run.directory(args);
        FileSystem fs = directory.getFileSystem(conf);
        Path request = new Path(directory, Run.REQUEST);
        tool.setConf(conf);
        try {
            tool.run(args);
        } catch (Exception | Error problem) {
            // A run whose directory was taken over trips on whichever of its files it touches next.
            boolean takenOver = Run.isRun(fs, directory) && !fs.exists(request);
            if (takenOver || problem instanceof Refusal) {
                Run.discard(fs, directory);
                throw problem instanceof Refusal refusal ? refusal : Run.gone(directory);
            }
            throw new Failure(problem);
        }
    }
}
