package org.diorama.render.internal.gl;

import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;

/** Holds one resource, and replaces it when it is asked for with another key. */
public final class ResourceSlot<T extends Resource> implements Resource {
    private @Nullable Object purpose;
    private @Nullable T held;

    public T get(Object wanted, Supplier<T> maker) {
        T current = held;
        if (current != null && wanted.equals(purpose)) {
            return current;
        }
        free();
        T made = maker.get();
        held = made;
        purpose = wanted;
        return made;
    }

    @Override
    public void free() {
        T current = held;
        held = null;
        purpose = null;
        if (current != null) {
            current.free();
        }
    }
}
