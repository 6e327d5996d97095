package org.diorama.viewport.input;

import java.util.Optional;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;

/**
 * A click in a viewer.
 *
 * @param hit what was clicked, or nothing for the sky
 * @param ray the ray through the mouse in world space, with a direction of unit length
 * @param modifiers the keys that were held, such as {@code SWT.SHIFT} and {@code SWT.MOD1}
 */
public record PickEvent(Optional<RayHit> hit, Ray ray, int modifiers) {
    public Optional<String> objectId() {
        return hit.map(RayHit::objectId);
    }
}
