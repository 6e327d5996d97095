package org.diorama.animation.fall;

import java.util.Optional;
import org.diorama.animation.field.SpaceField;
import org.diorama.base.Vec3;

/**
 * What a person decides about one fall. Lengths are the world's metres.
 *
 * @param rate the samples a second that are kept
 * @param pace the seconds of the simulation that pass in one of the scene
 * @param release holds a piece whose turn has come until it gives it a weight of a half
 * @param iterations of the solver in each step
 * @param hasFloor whether there is a level floor through the animator's origin, or under the pieces if they reach lower
 * @param blast the speed with which a piece at the blast's centre is thrown outwards
 * @param blastCentre in the animator's own space
 */
public record FallSettings(
        double rate,
        double pace,
        Succession succession,
        Optional<SpaceField> release,
        double gravity,
        double friction,
        double bounce,
        int iterations,
        boolean hasFloor,
        Vec3 wind,
        double blast,
        Vec3 blastCentre,
        double blastRadius,
        int seed) {}
