package howdah.io.pass;

import howdah.math.Refusal;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Stands around every mapper and reducer. A task that refuses its data records why and ends quietly, since Hadoop
 * would try a failed one again. A task in one long computation still reports that it is alive.
 */
final class Guard {
    private static final String MAPPER_KEY = "howdah.mapper";
    private static final String REDUCER_KEY = "howdah.reducer";
    private static final ScheduledThreadPoolExecutor HEARTBEATS = new ScheduledThreadPoolExecutor(1, beat -> {
        Thread thread = new Thread(beat, "howdah-heartbeat");
        thread.setDaemon(true);
        return thread;
    });

    static {
        HEARTBEATS.setRemoveOnCancelPolicy(true);
    }

    private Guard() {}

    static void install(Job job) throws ClassNotFoundException {
        job.getConfiguration().setClass(MAPPER_KEY, job.getMapperClass(), Mapper.class);
        job.getConfiguration().setClass(REDUCER_KEY, job.getReducerClass(), Reducer.class);
        job.setMapperClass(GuardedMapper.class);
        job.setReducerClass(GuardedReducer.class);
    }

    /** The mapper that {@link #install} replaced. */
    static Class<?> mapper(Configuration conf) {
        return conf.getClass(MAPPER_KEY, Mapper.class);
    }

    static final class GuardedMapper extends Mapper<Object, Object, Object, Object> {
        @Override
        public void run(Mapper<Object, Object, Object, Object>.Context task) throws IOException, InterruptedException {
            Mapper<Object, Object, Object, Object> mapper = instance(task.getConfiguration(), MAPPER_KEY);
            guard(task, () -> mapper.run(task));
        }
    }

    static final class GuardedReducer extends Reducer<Object, Object, Object, Object> {
        @Override
        public void run(Reducer<Object, Object, Object, Object>.Context task) throws IOException, InterruptedException {
            Reducer<Object, Object, Object, Object> reducer = instance(task.getConfiguration(), REDUCER_KEY);
            guard(task, () -> reducer.run(task));
        }
    }

    private interface Body {
        void run() throws IOException, InterruptedException;
    }

    private static void guard(TaskAttemptContext task, Body body) throws IOException, InterruptedException {
        Problems problems = new Problems(task.getConfiguration());
        Future<?> heartbeat = HEARTBEATS.scheduleAtFixedRate(task::progress, 30, 30, TimeUnit.SECONDS);
        try {
            if (!problems.refusedBefore(task)) {
                body.run();
            }
        } catch (Refusal refusal) {
            problems.record(task, refusal);
        } catch (IOException | RuntimeException | Error problem) {
            if (!Thread.currentThread().isInterrupted()) {
                problems.record(task, problem);
            }
            throw problem;
        } finally {
            heartbeat.cancel(false);
        }
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Hadoop checks the record types as they flow.
    private static <T> T instance(Configuration conf, String key) {
        return (T) ReflectionUtils.newInstance(conf.getClass(key, Object.class), conf);
    }
}
