package org.diorama.animation.formation;

import java.util.stream.IntStream;
import org.diorama.animation.Angles;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Collects a generator's places, giving each the turn and scale that all share. */
final class Placer {
    static final Quaterniondc UNTURNED = new Quaterniond();
    static final Vector3dc UP = new Vector3d(0, 1, 0);

    private final Transforms places;
    private final Quaterniond turn;
    private final Vector3d scale;
    private final double lift;
    private final Quaterniond rotation = new Quaterniond();
    private int count;

    Placer(Values values, GeneratorContext context, int most) {
        places = new Transforms(most);
        turn = Angles.toQuaternion(values.get(TransformGenerator.TURN));
        scale = new Vector3d(values.get(TransformGenerator.SIZE));
        lift = -context.mesh()
                .transformed(new Matrix4d().rotation(turn).scale(scale))
                .minY();
    }

    boolean isFull() {
        return count == places.count();
    }

    void add(Vector3dc position, Quaterniondc facing) {
        places.set(count++, position, rotation.set(facing).mul(turn), scale);
    }

    /** Stands the bottom of the mesh on a point. */
    void stand(Vector3dc point, Vector3dc up) {
        add(new Vector3d(point).fma(lift, up), new Quaterniond().rotationTo(UP, up));
    }

    /** Returns the rotation that turns X along a direction and keeps Z level. */
    static Quaterniond along(Vector3dc direction) {
        return new Quaterniond()
                .rotationY(Math.atan2(-direction.z(), direction.x()))
                .rotateZ(Math.atan2(direction.y(), Math.hypot(direction.x(), direction.z())));
    }

    Transforms places() {
        return isFull() ? places : places.select(IntStream.range(0, count).toArray());
    }
}
