package org.diorama.terrain.brush;

import org.diorama.terrain.source.TerrainSource;

/** One drag of a brush. Its result depends on the path and the rests along it, not on how often it is told of them. */
@FunctionalInterface
public interface Stroke {
    /**
     * Moves in a straight line to a point in metres, or rests if it is already there.
     *
     * @param seconds since the stroke began
     * @return the source with the whole stroke so far
     */
    TerrainSource moveTo(double x, double z, double seconds);

    /** Returns false if only the latest point counts, so that earlier moves may be left out. */
    default boolean followsPath() {
        return false;
    }
}
