package org.diorama.render.frame;

import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What an editor draws over the picture. Changing only these does not draw the scene again.
 *
 * @param selection the ids of the objects to outline
 * @param grid whether the ground grid and the axis gizmo show
 */
public record Overlays(
        Set<String> selection, boolean grid, @Nullable BrushRing ring, List<Wash> washes) {
    public static final Overlays NONE = new Overlays(Set.of(), false, null);

    public Overlays {
        selection = Set.copyOf(selection);
        washes = List.copyOf(washes);
    }

    public Overlays(Set<String> selection, boolean grid, @Nullable BrushRing ring) {
        this(selection, grid, ring, List.of());
    }
}
