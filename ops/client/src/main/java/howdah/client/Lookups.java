package howdah.client;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Oozie tells of one job per request, so a list takes many. A few at a time hide the round trips. */
final class Lookups {
    /** Within the five connections that the JDK keeps alive. */
    private static final int AT_ONCE = 4;

    interface Lookup<K, V> {
        V get(K key) throws IOException;
    }

    private Lookups() {}

    /** The answers in the keys' order. The first failure drops the lookups that have not begun. */
    static <K, V> List<V> all(List<K> keys, Lookup<K, V> lookup) throws IOException {
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            List<Future<V>> pending = keys.stream()
                    .map(key -> threads.submit(() -> lookup.get(key)))
                    .toList();
            List<V> answers = new ArrayList<>();
            for (Future<V> answer : pending) {
                answers.add(answer.get());
            }
            return answers;
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed.getCause());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            threads.shutdownNow();
        }
    }
}
