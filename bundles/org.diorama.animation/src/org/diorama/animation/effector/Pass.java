package org.diorama.animation.effector;

import java.util.Objects;
import org.diorama.animation.field.Block;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** The work of one effect on one block of instances at one time. A thread uses the same object again and again. */
public abstract class Pass {
    public final Block block = new Block();

    /** From the effector's space, without its scale, to the animator's. */
    final Matrix4d frame = new Matrix4d();

    /** From the space of what the effector aims at to the animator's. */
    final Matrix4d aim = new Matrix4d();

    /** Working space. */
    final Quaterniond turn = new Quaterniond();

    final float[][] sums = new float[Transforms.PLANES][Block.SIZE];

    private final Quaterniond rotation = new Quaterniond();
    private @Nullable AppliedEffector effect;
    private float[] weights = {};
    private double time;
    private int total;

    /** Takes note that an effect has failed, and has been passed over. */
    protected abstract void failed(String message);

    /**
     * Returns another block with the same instances, as the legs and the effects before this one have them at a time.
     */
    protected abstract Block upstreamAt(double otherTime);

    /**
     * Applies an effect to the block.
     *
     * @param instances the number of all the animator's
     */
    public final void apply(
            AppliedEffector next, float[] itsWeights, double sceneTime, int instances, FormationInputs inputs) {
        effect = next;
        weights = itsWeights;
        time = sceneTime;
        total = instances;
        next.place().at(time, inputs, frame);
        next.aim().at(time, inputs, aim);
        double x = frame.m30();
        double y = frame.m31();
        double z = frame.m32();
        if (!frame.normalize3x3().isFinite()) {
            frame.translation(x, y, z);
        }
        try {
            if (frame.isFinite()) {
                next.kind().apply(this);
            }
        } catch (FormationException e) {
            failed("'" + next.name() + "' " + e.getMessage());
        }
        effect = null;
    }

    public final AppliedEffector effect() {
        return Objects.requireNonNull(effect);
    }

    /** Returns the plane of the instances' weights, which may be overwritten. */
    public final float[] weights() {
        return weights;
    }

    /** Returns the scene's time, in seconds. */
    public final double time() {
        return time;
    }

    /** Returns the number of all the animator's instances. */
    public final int total() {
        return total;
    }

    public final Matrix4dc frame() {
        return frame;
    }

    /** Returns a setting's value now. A switch is 0 or 1. */
    public final double number(Parameter<?> setting) {
        return number(setting, 0);
    }

    /** Returns a component of a vector, or a channel of a colour from 0 to 255. */
    final double number(Parameter<?> setting, int component) {
        return effect().numbers().get(setting.id()).get(component).at(time);
    }

    /** Writes the positions in the effector's frame, in multiples of a unit, into the block's local planes. */
    final void localise(double unit) {
        block.localise(block.matrix.set(frame).scale(unit).invertAffine());
    }

    /** Moves each instance by its amount times a vector in the effector's frame. */
    final void shift(double x, double y, double z, float[] amounts) {
        frame.transformDirection(block.direction.set(x, y, z));
        for (int axis = 0; axis < 3; axis++) {
            if (block.direction.get(axis) != 0) {
                block.add(block.pose.plane(axis), block.direction.get(axis), amounts);
            }
        }
    }

    /** Returns an instance's rotation, in an object that the next call uses again. */
    public final Quaterniond rotationOf(int i) {
        float[][] planes = block.pose.planes();
        int x = Transforms.ROTATION;
        return rotation.set(planes[x][i], planes[x + 1][i], planes[x + 2][i], planes[x + 3][i]);
    }

    final void setRotation(int i, Quaterniond turned) {
        float[][] planes = block.pose.planes();
        turned.normalize();
        planes[Transforms.ROTATION][i] = (float) turned.x;
        planes[Transforms.ROTATION + 1][i] = (float) turned.y;
        planes[Transforms.ROTATION + 2][i] = (float) turned.z;
        planes[Transforms.ROTATION + 3][i] = (float) turned.w;
    }

    /** Turns an instance by its weight's share of the shorter way to a rotation. */
    public final void turnTowards(int i, Quaterniondc wanted) {
        setRotation(i, rotationOf(i).slerp(wanted, weights[i]));
    }
}
