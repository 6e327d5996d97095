package org.diorama.scene.compile;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers results from one compilation to the next, and forgets those that a compilation no longer asks for. */
public final class Memo<K, V> {
    private Map<K, V> previous = new HashMap<>();
    private Map<K, V> current = new HashMap<>();

    public V get(K key, Supplier<V> compute) {
        V value = current.containsKey(key) ? current.get(key) : previous.get(key);
        if (value == null) {
            value = compute.get();
        }
        current.put(key, value);
        return value;
    }

    public void forget(K key) {
        previous.remove(key);
        current.remove(key);
    }

    public void endCompilation() {
        previous = current;
        current = new HashMap<>();
    }
}
