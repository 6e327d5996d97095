package org.diorama.animation.effector;

import org.diorama.animation.field.Block;
import org.diorama.animation.formation.Rail;
import org.diorama.animation.formation.RingGenerator;
import org.diorama.base.parameter.Parameter;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The effectors that lead instances by another node. */
public final class Aims {
    public static final Parameter<Double> START = Parameter.number("start", "Starts at", 0, -1e4, 1e4)
            .describedAs("Where the first piece is, as " + "a share of the spline's length.");
    public static final Parameter<Double> LENGTH = Parameter.number("length", "Spread over", 1, 0, 1)
            .describedAs("The share of the spline that " + "the pieces fill, in their order.");
    public static final Parameter<Double> SPEED = Parameter.number("speed", "Speed", 0, -1e4, 1e4)
            .in("m/s")
            .describedAs("Pieces go round a closed spline, " + "and stop at the ends of an open one.");

    private Aims() {}

    /** Turns each instance's +Z, which is a model's front, to the target, and keeps it upright. */
    static void lookAt(Pass pass) {
        Block block = pass.block;
        Vector3d target = pass.aim.getTranslation(block.point);
        float[][] planes = block.pose.planes();
        for (int i = 0; i < block.count() && target.isFinite(); i++) {
            Vector3d way = block.direction.set(target).sub(planes[0][i], planes[1][i], planes[2][i]);
            pass.turnTowards(i, pass.turn.rotationYXZ(Math.atan2(way.x, way.z), -rise(way), 0));
        }
    }

    static void follow(Pass pass) {
        Block block = pass.block;
        Rail rail = pass.effect().rail().orElse(null);
        if (rail == null || !(rail.length() > 0) || !pass.aim.isFinite()) {
            return;
        }
        double start = pass.number(START) + pass.number(SPEED) * pass.time() / rail.length();
        double step = pass.number(LENGTH) / Math.max(1, rail.isClosed() ? pass.total() : pass.total() - 1);
        boolean follows = pass.number(RingGenerator.FOLLOWS) != 0;
        for (int i = 0; i < block.count(); i++) {
            double share = start + step * (block.first() + i);
            rail.at(
                    rail.length() * (rail.isClosed() ? share - Math.floor(share) : share),
                    block.point,
                    block.direction);
            pass.aim.transformPosition(block.point);
            for (int axis = 0; axis < 3; axis++) {
                block.local[axis][i] = (float) block.point.get(axis);
            }
            if (follows) {
                Vector3d way = pass.aim.transformDirection(block.direction);
                pass.turnTowards(i, pass.turn.rotationYXZ(Math.atan2(-way.z, way.x), 0, rise(way)));
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            block.approach(block.pose.plane(axis), block.local[axis], pass.weights());
        }
    }

    private static double rise(Vector3dc way) {
        return Math.atan2(way.y(), Vector2d.length(way.x(), way.z()));
    }
}
