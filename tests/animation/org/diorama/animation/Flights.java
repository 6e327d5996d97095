package org.diorama.animation;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Timing;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.SingleGenerator;
import org.diorama.assets.Pixels;
import org.diorama.base.Bounds;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Small animators for tests. */
public final class Flights {
    public static final Bounds CUBE = new Bounds(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5);
    public static final Easing LINEAR = new Easing(Easing.Curve.LINEAR, Easing.Ends.BOTH);

    public static final FormationInputs INPUTS = FormationInputs.of(CUBE);

    private Flights() {}

    /** Single places, given as x, y and z in turn. */
    public static Formation points(double... coordinates) {
        return new Formation(IntStream.range(0, coordinates.length / 3)
                .mapToObj(i -> FormationPart.of(
                        new SingleGenerator(),
                        Values.DEFAULTS,
                        new Matrix4d().translation(coordinates[3 * i], coordinates[3 * i + 1], coordinates[3 * i + 2])))
                .toList());
    }

    public static Vector3d position(Transforms places, int index) {
        return places.matrix(index, new Matrix4d()).getTranslation(new Vector3d());
    }

    /** One row of opaque greys. */
    public static Pixels greys(int... levels) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * levels.length);
        Arrays.stream(levels).forEach(level -> rgba.putInt(level * 0x01010100 | 255));
        return new Pixels(levels.length, 1, rgba.array());
    }

    public static FormationPart part(int columns, Matrix4dc transform) {
        Values values = Values.DEFAULTS.with(GridGenerator.COLUMNS, columns).with(GridGenerator.ROWS, 1);
        return FormationPart.of(new GridGenerator(), values, transform);
    }

    public static Formation row(int columns, Matrix4dc transform) {
        return new Formation(List.of(part(columns, transform)));
    }

    public static Formation row(int columns, double z) {
        return row(columns, new Matrix4d().translation(0, 0, z));
    }

    public static FlightPlan.Leg leg(Formation target, double duration, double hold, Easing easing) {
        return new FlightPlan.Leg(target, duration, hold, Timing.of(easing));
    }

    public static Transforms pose(Motion motion, double time) {
        Transforms pose = new Transforms(motion.count());
        motion.pose(time, pose);
        return pose;
    }
}
