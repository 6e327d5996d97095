package org.diorama.animation.effector;

import java.util.List;
import org.diorama.base.parameter.Parameter;

/**
 * One way to change instances. The same values must have the same result in every release, since scenes save only
 * those.
 */
public interface EffectorKind {
    /** Returns the name under which scenes save the kind. */
    String id();

    String label();

    List<Parameter<?>> parameters();

    /** Returns whether it changes the instances' transforms. Such a kind leaves alone what has been let go. */
    default boolean moves() {
        return true;
    }

    default boolean paints() {
        return false;
    }

    /**
     * Changes the instances of a pass, each by its weight. It is a pure function, and may throw a {@link
     * FormationException}.
     */
    void apply(Pass pass);
}
