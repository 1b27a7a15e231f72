package howdah.server;

import com.google.common.util.concurrent.Striped;
import howdah.io.run.Action;
import howdah.io.run.Failure;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Tool;
import org.apache.oozie.util.LogUtils;
import org.apache.oozie.util.XLog;
import org.jspecify.annotations.Nullable;

/** One attempt at a {@code java} action. */
final class ActionThread extends Thread {
    private static final Set<String> JARS = Set.of(
            "howdah.load.Load",
            "howdah.multiply.Multiply",
            "howdah.sum.Sum",
            "howdah.seed.Seed",
            "howdah.step.Step",
            "howdah.check.ConvergenceCheck",
            "howdah.assign.Assign",
            "howdah.publish.Publish");

    /** One for each run's directory: a rerun waits until the action that was killed has really stopped. */
    private static final Striped<Lock> DIRECTORIES = Striped.lazyWeakLock(1 << 20);

    private final String actionId;
    private final String mainClass;
    private final List<String> args;
    private final Configuration site;
    private volatile boolean finished;
    private volatile @Nullable String problem;

    ActionThread(String actionId, String mainClass, List<String> args, Configuration site) {
        super("howdah " + actionId);
        this.actionId = actionId;
        this.mainClass = mainClass;
        this.args = args;
        this.site = site;
        setDaemon(true);
    }

    boolean isFinished() {
        return finished;
    }

    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    @Override
    public void run() {
        XLog.Info.get().clear();
        LogUtils.setLogInfo(actionId);
        XLog log = XLog.getLog(ActionThread.class);
        long start = System.nanoTime();
        Lock directory = DIRECTORIES.get(args.stream().findFirst().orElse(""));
        directory.lock();
        try {
            log.info("{0} started", mainClass);
            runJar();
            log.info("{0} finished in {1} ms", mainClass, (System.nanoTime() - start) / 1_000_000);
        } catch (Refusal refusal) {
            problem = refusal.getMessage();
            log.error("{0} refused: {1}", mainClass, problem);
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error failure) {
            problem = Failure.describe(failure);
            log.error("{0} failed: {1}", mainClass, problem, failure);
        } finally {
            directory.unlock();
        }
        finished = true;
        Callbacks.check(actionId);
    }

    private void runJar() throws IOException, ReflectiveOperationException {
        if (!JARS.contains(mainClass)) {
            throw new Refusal("This engine runs only Howdah's own jars, and " + mainClass + " is not one of them.");
        }
        Configuration conf = new Configuration();
        site.forEach(setting -> conf.set(setting.getKey(), setting.getValue()));
        Tool tool =
                Class.forName(mainClass).asSubclass(Tool.class).getConstructor().newInstance();
        Action.run(tool, conf, args.toArray(String[]::new));
    }
}
