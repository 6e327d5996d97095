package org.diorama.animation.formation;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4dc;

/**
 * What a generator may read beside its values, in its own space.
 *
 * @param mesh the bounds of the mesh that will stand in each place
 * @param points the positions of the empty nodes under the generator
 * @param fromSurface from the surface's space to the generator's
 * @param whole as {@link FormationInputs} has it
 */
public record GeneratorContext(
        Bounds mesh, int seed, List<Vec3> points, Optional<Surface> surface, Matrix4dc fromSurface, Transforms whole) {
    /** Sets a generator's random values apart from those of its jitter. */
    private static final long STREAM = 2L << 32;

    /** Returns a value of at least 0 and less than 1, which the seed and the index fix. */
    public double random(long index) {
        return SeededRandom.unit(seed + STREAM, index);
    }
}
