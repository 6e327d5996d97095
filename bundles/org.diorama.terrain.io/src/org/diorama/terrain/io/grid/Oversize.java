package org.diorama.terrain.io.grid;

import java.util.Optional;
import org.diorama.base.InputException;

/** The cause of a refusal that a window would avoid: the whole raster is too large for a terrain or for the heap. */
public final class Oversize extends Exception {
    private static final long serialVersionUID = 1L;

    private final int width;
    private final int depth;

    Oversize(GridSize whole) {
        width = whole.width();
        depth = whole.depth();
    }

    /** Returns the size of the raster, if that was the cause of the refusal. */
    public static Optional<GridSize> behind(InputException refusal) {
        return refusal.getCause() instanceof Oversize cause
                ? Optional.of(new GridSize(cause.width, cause.depth))
                : Optional.empty();
    }
}
