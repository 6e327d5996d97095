package org.diorama.animation;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.InstanceValue;
import org.diorama.animation.flight.Pairing;
import org.diorama.animation.flight.Timing;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.GeneratorContext;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.Jitter;
import org.diorama.animation.formation.Omissions;
import org.diorama.animation.formation.SingleGenerator;
import org.diorama.animation.formation.TransformGenerator;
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

    public static final FormationInputs INPUTS = new FormationInputs(CUBE, Map.of(), Map.of());

    private Flights() {}

    public static GeneratorContext context(Bounds mesh) {
        return new GeneratorContext(mesh, 1, List.of(), Optional.empty(), new Matrix4d(), FormationInputs.UNBROKEN);
    }

    /** Single places, given as x, y and z in turn. */
    public static Formation points(double... coordinates) {
        return new Formation(IntStream.range(0, coordinates.length / 3)
                .mapToObj(i -> part(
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
        return part(new GridGenerator(), values, transform);
    }

    public static Formation row(int columns, Matrix4dc transform) {
        return new Formation(List.of(part(columns, transform)));
    }

    public static Formation row(int columns, double z) {
        return row(columns, new Matrix4d().translation(0, 0, z));
    }

    public static FlightPlan.Leg leg(Formation target, double duration, double hold, Easing easing) {
        return leg(target, duration, hold, timing(easing));
    }

    /** Makes a straight leg whose instances are paired with their places by index. */
    public static FlightPlan.Leg leg(Formation target, double duration, double hold, Timing timing) {
        return new FlightPlan.Leg(target, duration, hold, timing, Pairing.INDEX, ArcAndSpin.NONE, 1);
    }

    /** Returns the timing with which all instances move at once. */
    public static Timing timing(Easing easing) {
        return timing(easing, InstanceValue.constant(0), InstanceValue.constant(0));
    }

    public static Timing timing(Easing easing, InstanceValue lateStart, InstanceValue earlyFinish) {
        return new Timing(easing, lateStart, earlyFinish, InstanceValue.constant(1), false);
    }

    /** Makes a part that has no jitter and leaves nothing out. */
    public static FormationPart part(TransformGenerator generator, Values values, Matrix4dc transform) {
        return new FormationPart(
                generator.label(),
                generator,
                values,
                transform,
                Jitter.NONE,
                Omissions.NONE,
                FormationPart.Guides.NONE);
    }

    public static Transforms pose(Motion motion, double time) {
        Transforms pose = new Transforms(motion.count());
        motion.pose(time, pose);
        return pose;
    }
}
