package org.diorama.animation.fall;

import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Where a body's centre of mass is, and how it moves. It is mutable, so that stepping allocates little. */
public final class BodyState {
    public final Vector3d position = new Vector3d();
    public final Quaterniond rotation = new Quaterniond();
    public final Vector3d velocity = new Vector3d();

    /** About the world's axes, in radians a second. */
    public final Vector3d spin = new Vector3d();

    /** The seconds for which it has been slow. */
    public double calm;

    public boolean isAsleep;

    BodyState placedAs(BodyState other) {
        position.set(other.position);
        rotation.set(other.rotation);
        return this;
    }
}
