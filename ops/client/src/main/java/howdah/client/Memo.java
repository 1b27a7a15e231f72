package howdah.client;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Remembers answers that cannot change, and forgets the least recently used. */
final class Memo<V> {
    private static final int CAPACITY = 5_000;

    interface Source<V> {
        V get() throws IOException;
    }

    private final Map<String, V> known = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
        private static final long serialVersionUID = 1;

        @Override
        protected boolean removeEldestEntry(Map.Entry<String, V> eldest) {
            return size() > CAPACITY;
        }
    });

    /** Asks the source, unless the answer is settled and has been given before under this key. */
    V get(String key, boolean settled, Source<V> source) throws IOException {
        V value = settled ? known.get(key) : null;
        if (value == null) {
            value = source.get();
            if (settled) {
                known.put(key, value);
            }
        }
        return value;
    }
}
