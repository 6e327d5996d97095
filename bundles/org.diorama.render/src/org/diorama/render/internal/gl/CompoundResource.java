package org.diorama.render.internal.gl;

import java.util.ArrayList;
import java.util.List;

/** A resource that consists of others, and frees them with itself. */
public abstract class CompoundResource implements Resource {
    private final List<Resource> parts = new ArrayList<>();

    /** Makes a resource a part of this one for good, and returns it. */
    protected final <T extends Resource> T own(T part) {
        parts.add(part);
        return part;
    }

    @Override
    public void free() {
        parts.forEach(Resource::free);
    }
}
