package org.diorama.drawing.gpu;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** What an engine has made of each shape, texture or look. It is kept for as long as new exports use the same. */
public final class Copies<K, V> {
    private final Map<K, V> made = new HashMap<>();
    private final Set<K> used = new HashSet<>();
    private final Function<K, V> maker;
    private final Consumer<V> disposer;

    public Copies(Function<K, V> maker, Consumer<V> disposer) {
        this.maker = maker;
        this.disposer = disposer;
    }

    public V of(K original) {
        used.add(original);
        return made.computeIfAbsent(original, maker);
    }

    public void forEach(BiConsumer<K, V> action) {
        made.forEach(action);
    }

    /** Starts to count again what is used. */
    public void forgetUses() {
        used.clear();
    }

    /** Disposes of all that was not asked for since {@link #forgetUses}. */
    public void sweep() {
        made.forEach((original, copy) -> {
            if (!used.contains(original)) {
                disposer.accept(copy);
            }
        });
        made.keySet().retainAll(used);
    }
}
