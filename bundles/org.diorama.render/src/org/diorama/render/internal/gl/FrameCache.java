package org.diorama.render.internal.gl;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Keeps resources for as long as every frame asks for them. */
public final class FrameCache<K, V extends Resource> implements Resource {
    private Map<K, V> used = new HashMap<>();
    private Map<K, V> unused = new HashMap<>();

    public V get(K key, Function<K, V> maker) {
        return used.computeIfAbsent(key, absent -> unused.containsKey(key) ? unused.remove(key) : maker.apply(key));
    }

    public boolean has(K key) {
        return used.containsKey(key) || unused.containsKey(key);
    }

    /** Frees what nobody has asked for since the last sweep. */
    public void sweep() {
        Map<K, V> emptied = unused;
        emptied.values().forEach(Resource::free);
        emptied.clear();
        unused = used;
        used = emptied;
    }

    @Override
    public void free() {
        sweep();
        sweep();
    }
}
