package org.diorama.viewer;

import java.util.Optional;
import org.diorama.viewport.input.ToolEvent;

/** What the mouse pointed at: a ray from the camera, in the world. It is immutable. */
public final class Pointer {
    private final ToolEvent event;

    Pointer(ToolEvent event) {
        this.event = event;
    }

    /** Returns the camera's position. */
    public Vector3 origin() {
        return Vector3.of(event.ray().origin());
    }

    /** Returns the unit vector from the camera through the mouse's place in the picture. */
    public Vector3 direction() {
        return Vector3.of(event.ray().direction());
    }

    /**
     * Returns where the ray meets the level plane at a height, or nothing if it runs along the plane or away from it.
     */
    public Optional<Vector3> onLevel(double y) {
        double distance =
                (Checks.finite(y, "a height") - origin().y()) / direction().y();
        return distance > 0 && Double.isFinite(distance)
                ? Optional.of(Vector3.of(event.ray().at(distance)))
                : Optional.empty();
    }

    /** Returns the keys that were held, as bits such as {@code SWT.SHIFT} and {@code SWT.MOD1}. */
    public int modifiers() {
        return event.modifiers();
    }
}
