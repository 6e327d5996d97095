package org.diorama.animation.effector;

import org.diorama.animation.field.Block;
import org.diorama.animation.field.Eddies;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.motion.Transforms;

/** The effectors that move instances from where they are. Directions are the effector's own. */
public final class Displacements {
    public static final Parameter<Vec3> MOVE =
            Parameter.vector("move", "Move", new Vec3(0, 1, 0), -1e5, 1e5).in("m");
    public static final Parameter<Vec3> TURN =
            Parameter.vector("turn", "Turn", Vec3.ZERO, -1e5, 1e5).in("°").describedAs("About each piece's own axes.");
    public static final Parameter<Double> SCALE = Parameter.number("size", "Scale each", 1, 0, 1000);
    public static final Parameter<Vec3> STRETCH =
            Parameter.vector("stretch", "Stretch each", Vec3.ONE, 0, 1000).describedAs("Along each piece's own axes.");

    public static final Parameter<Double> DISTANCE = Parameter.number("distance", "Distance", 1, -1e5, 1e5)
            .in("m")
            .describedAs("How far pieces move away " + "from the effector's middle.");
    public static final Parameter<Vec3> SWING = Parameter.vector("swing", "Swing", new Vec3(0, 0.3, 0), -1e5, 1e5)
            .in("m")
            .describedAs("How far a crest moves the pieces.");
    public static final Parameter<Double> WAVELENGTH =
            Parameter.number("wavelength", "Wavelength", 4, 0.001, 1e5).in("m");
    public static final Parameter<Double> FREQUENCY =
            Parameter.number("frequency", "Frequency", 0.5, -100, 100).in("Hz");
    public static final Parameter<Double> PHASE = Parameter.number("phase", "Phase", 0, -1e5, 1e5)
            .describedAs("In whole swings. To change the pace over " + "time, key this and leave the frequency.");
    public static final Parameter<Boolean> RINGS = Parameter.toggle("rings", "Rings", false)
            .describedAs("The wave spreads from the effector's " + "middle. Otherwise it runs along its X axis.");
    public static final Parameter<Double> AMOUNT =
            Parameter.number("amount", "Amount", 0.3, 0, 1e5).in("m");
    public static final Parameter<Double> SIZE =
            Parameter.number("eddies", "Eddy size", 3, 0.001, 1e5).in("m");

    /** Within about this many metres of its middle a push fades away, since there it has no direction. */
    private static final double CORE = 1e-3;

    private Displacements() {}

    static void transform(Pass pass) {
        Block block = pass.block;
        float[] weights = pass.weights();
        pass.shift(pass.number(MOVE, 0), pass.number(MOVE, 1), pass.number(MOVE, 2), weights);
        double x = Math.toRadians(pass.number(TURN, 0));
        double y = Math.toRadians(pass.number(TURN, 1));
        double z = Math.toRadians(pass.number(TURN, 2));
        for (int i = 0; (x != 0 || y != 0 || z != 0) && i < block.count(); i++) {
            if (weights[i] != 0) {
                pass.setRotation(i, pass.rotationOf(i).rotateYXZ(weights[i] * y, weights[i] * x, weights[i] * z));
            }
        }
        float[] factors = block.spare[0];
        for (int axis = 0; axis < 3; axis++) {
            System.arraycopy(weights, 0, factors, 0, block.count());
            block.rescale(factors, pass.number(SCALE) * pass.number(STRETCH, axis) - 1, 1);
            block.multiply(block.pose.plane(Transforms.SCALE + axis), factors);
        }
    }

    static void push(Pass pass) {
        Block block = pass.block;
        float[] weights = pass.weights();
        float[] distances = block.spare[0];
        block.localise(block.matrix.translation(-pass.frame.m30(), -pass.frame.m31(), -pass.frame.m32()));
        block.length(block.local[0], block.local[1], block.local[2], distances);
        for (int i = 0; i < block.count(); i++) {
            weights[i] /= Math.max(distances[i], (float) CORE);
        }
        for (int axis = 0; axis < 3; axis++) {
            block.multiply(block.local[axis], weights);
            block.add(block.pose.plane(axis), pass.number(DISTANCE), block.local[axis]);
        }
    }

    static void wave(Pass pass) {
        Block block = pass.block;
        float[] heights = block.local[0];
        pass.localise(pass.number(WAVELENGTH));
        if (pass.number(RINGS) != 0) {
            block.length(block.local[0], block.local[1], block.local[2], heights);
        }
        block.rescale(heights, 1, -phase(pass) % 1);
        block.sine(heights);
        block.multiply(heights, pass.weights());
        pass.shift(pass.number(SWING, 0), pass.number(SWING, 1), pass.number(SWING, 2), heights);
    }

    static void turbulence(Pass pass) {
        Block block = pass.block;
        double amount = pass.number(AMOUNT);
        pass.localise(pass.number(SIZE));
        for (int axis = 0; axis < 3; axis++) {
            Eddies.sample(block, axis, phase(pass), block.spare[0], block.spare[1]);
            block.multiply(block.spare[0], pass.weights());
            pass.shift(axis == 0 ? amount : 0, axis == 1 ? amount : 0, axis == 2 ? amount : 0, block.spare[0]);
        }
    }

    private static double phase(Pass pass) {
        return pass.number(FREQUENCY) * pass.time() + pass.number(PHASE);
    }
}
