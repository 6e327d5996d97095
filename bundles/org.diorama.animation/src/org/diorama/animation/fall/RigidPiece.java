package org.diorama.animation.fall;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One instance during one chunk of a fall. It is held, free, or takes no part. */
final class RigidPiece {
    /** Engines handle contacts badly between masses that differ by more than a few hundred times. */
    private static final double LIGHTEST = 0.05;

    private static final double HEAVIEST = 20;

    /** Half the density of air over that of a piece, which is taken to be as light as cork. */
    private static final double DRAG = 0.005;

    /** A blast spins a piece so that its rim has at most this share of its speed about each axis. */
    private static final double BLAST_SPIN = 0.3;

    /** As a multiple of the speed under which a piece counts as at rest. */
    private static final double SETTLING_SPEED = 4;

    /** A piece that has gained speed in so many samples in a row is sliding or rolling down, and is not held back. */
    private static final int STEADY_GAINS = 4;

    private static final double SECONDS_TO_SETTLE = 0.3;

    private static final int NOT_AWAKE = 255;
    private static final int SPEED_BYTES = 3;
    private static final int SPIN_BYTES = 2;

    /**
     * What a piece loses of its speed and spin in a second. The engine knows no friction of rolling, and lets heaps
     * creep.
     */
    private enum Damping {
        FLYING(0, 0),
        TOUCHING(0, 0.9),
        SETTLING(0.9, 0.9999),
        /** It stays on its spot, however it trembles there. */
        LINGERING(0.9999, 0.999999);

        private final double speedLoss;
        private final double spinLoss;

        Damping(double speedLoss, double spinLoss) {
            this.speedLoss = speedLoss;
            this.spinLoss = spinLoss;
        }
    }

    private final int number;
    private final Arena arena;
    private final Physics.Body body;
    private final BodyState state = new BodyState();
    private final Vector3d scale = new Vector3d();
    private @Nullable Puppet puppet;
    private final Vector3d pull = new Vector3d();
    private final Vector3d freeVelocity = new Vector3d();
    private final Vector3d before = new Vector3d();

    private double lastSpeed;
    private double lingered;
    private boolean isFixed;
    private int gains = STEADY_GAINS;
    private Damping damping = Damping.FLYING;
    private boolean isFree;
    private double core;
    private double radius;

    RigidPiece(int number, Arena arena, Physics.World world) {
        this.number = number;
        this.arena = arena;
        body = world.body(number);
    }

    int number() {
        return number;
    }

    Physics.Body body() {
        return body;
    }

    double core() {
        return core;
    }

    boolean isFree() {
        return isFree;
    }

    boolean isAwake() {
        return isFree && !state.isAsleep;
    }

    boolean isMoving() {
        return isAwake() && damping != Damping.LINGERING;
    }

    boolean hasSettled() {
        return isFree && (state.isAsleep || lingered >= SECONDS_TO_SETTLE);
    }

    /** Has a free piece stay where it is, whatever touches it. */
    void fix() {
        if (!isFixed) {
            isFixed = true;
            state.isAsleep = true;
            state.velocity.zero();
            state.spin.zero();
            body.become(Physics.Role.STILL, shape(), 0, state);
        }
    }

    /** Frees a fixed piece. It wakes, since what it lies on may have moved. */
    void loosen() {
        if (isFixed) {
            isFixed = false;
            state.isAsleep = false;
            state.calm = 0;
            damping = Damping.LINGERING;
            lingered = 0;
            free();
            body.damp(damping.speedLoss, damping.spinLoss);
            body.linger(true);
        }
    }

    /** Has it follow its guide from one sample to the next. */
    void hold(Arena.Frame frame, Transforms pose, Arena.Frame nextFrame, Transforms nextPose) {
        Puppet held = puppet == null ? new Puppet(body) : Objects.requireNonNull(puppet);
        puppet = held;
        BodyState end = new BodyState();
        if (nextFrame.enter(nextPose, number, end, scale) && frame.enter(pose, number, state, scale)) {
            // One that jumps does not sweep the others away.
            boolean jumps = end.position.distance(state.position)
                    > arena.topSpeed() * arena.script().seconds(1);
            held.aim(shape(), state, jumps ? state : end);
        } else {
            held.leave();
        }
    }

    void advance(double share) {
        Puppet held = puppet;
        if (held != null) {
            held.advance(share);
        }
    }

    /** Lets it go with the speed that it had since an earlier pose, and with that of the blast. */
    void release(Arena.Frame frame, Transforms pose, Arena.Frame earlierFrame, Transforms earlierPose) {
        puppet = null;
        BodyState earlier = new BodyState();
        boolean wasThere = earlierFrame.enter(earlierPose, number, earlier, scale);
        if (!frame.enter(pose, number, state, scale)) {
            body.leave();
            return;
        } else if (wasThere) {
            state.position.sub(earlier.position, state.velocity).div(Script.RUN_UP);
            Quaterniond turn = earlier.rotation.conjugate().premul(state.rotation);
            state.spin.set(turn.x, turn.y, turn.z).mul(Math.copySign(2 / Script.RUN_UP, turn.w));
        }
        blast(frame);
        // The engine adds a whole step's gravity before it moves a body. Half of that is taken back, for a true
        // parabola.
        state.velocity.y += arena.gravity() * arena.step() / 2;
        limitSpeed();
        free();
    }

    private void blast(Arena.Frame frame) {
        FallSettings settings = arena.script().settings();
        Vector3d away = frame.point(settings.blastCentre()).negate().add(state.position);
        double speed = settings.blast() * (1 - away.length() * arena.unit() / settings.blastRadius()) / arena.unit();
        if (speed > 0) {
            state.velocity.fma(speed, away.lengthSquared() < 1e-12 ? away.set(0, 1, 0) : away.normalize());
            for (int axis = 0; axis < 3; axis++) {
                away.setComponent(axis, 2 * SeededRandom.unit(settings.seed(), 3 * number + axis) - 1);
            }
            state.spin.fma(
                    BLAST_SPIN * speed / Math.max(0.1, arena.solid(number).radius(scale)), away);
        }
    }

    /** Puts it back where an earlier chunk left it. */
    void resume(Arena.Frame frame, Transforms pose, DataInputStream handover) throws IOException {
        int calm = handover.readUnsignedByte();
        state.isAsleep = calm == NOT_AWAKE;
        state.calm = calm / 100.0;
        if (!state.isAsleep) {
            read(state.velocity, SPEED_BYTES, handover);
            read(state.spin, SPIN_BYTES, handover);
        }
        if (frame.enter(pose, number, state, scale)) {
            limitSpeed();
            free();
        }
    }

    void handOver(DataOutputStream out) throws IOException {
        out.writeByte(isAwake() ? (int) Math.min(NOT_AWAKE - 1, 100 * state.calm) : NOT_AWAKE);
        if (isAwake()) {
            write(state.velocity, SPEED_BYTES, out);
            write(state.spin, SPIN_BYTES, out);
        }
    }

    /** Writes the leading bytes of three floats, rounded. */
    private static void write(Vector3dc vector, int bytes, DataOutputStream out) throws IOException {
        for (int axis = 0; axis < 3; axis++) {
            int bits = Float.floatToIntBits((float) vector.get(axis)) + (1 << 31 - 8 * bytes);
            for (int i = 0; i < bytes; i++) {
                out.writeByte(bits >> 24 - 8 * i);
            }
        }
    }

    private static void read(Vector3d vector, int bytes, DataInputStream in) throws IOException {
        for (int axis = 0; axis < 3; axis++) {
            int bits = 0;
            for (int i = 0; i < bytes; i++) {
                bits |= in.readUnsignedByte() << 24 - 8 * i;
            }
            vector.setComponent(axis, Float.intBitsToFloat(bits));
        }
    }

    /** Takes back the steps since it was last read. */
    void rewind() {
        if (!isFixed) {
            body.write(state);
        }
    }

    /** Returns a box that a free piece stays in until the next sample unless it is hit, with a margin in units. */
    Bounds reach(double margin) {
        double seconds = arena.script().seconds(1);
        double way = radius + margin + seconds * (1.5 * state.velocity.length() + Math.abs(arena.gravity()) * seconds);
        Vector3d at = state.position;
        return new Bounds(at.x - way, at.y - way, at.z - way, at.x + way, at.y + way, at.z + way);
    }

    /** Has the wind push it until the next sample, by the square of the speed that it lacks along the wind. */
    void blow(Vector3dc wind) {
        Vector3d along = wind.normalize(new Vector3d());
        double lack = Math.max(0, wind.length() - state.velocity.dot(along));
        double push =
                Math.min(DRAG * lack * lack / (2 * core), lack / arena.script().seconds(1));
        if (!isFixed) {
            body.pull(along.mul(push, pull).sub(0, arena.gravity(), 0));
        }
    }

    /**
     * Reads a free piece from the engine into a pose. One that is lost stays where it last was.
     *
     * @param isWalledOff tells whether a thin obstacle lies between two points
     */
    void read(Arena.Frame frame, Transforms pose, boolean isLast, BiPredicate<Vector3dc, Vector3dc> isWalledOff) {
        if (isFixed) {
            return;
        }
        state.velocity.fma(arena.script().seconds(1), pull, freeVelocity);
        before.set(state.position);
        body.read(state, isLast);
        if (state.position.length() < Arena.FAR && state.rotation.isFinite()) {
            // The weight of a heap can press a piece through triangles, which have no inside to push it out of.
            if (before.distance(state.position) > 1e-3 * core && isWalledOff.test(before, state.position)) {
                body.read(state, true);
                state.position.set(before);
                state.velocity.zero();
                body.write(state);
            }
            frame.leave(state, scale, pose, number);
            damp();
            if (!(state.velocity.length() <= arena.topSpeed())) {
                body.read(state, true);
                limitSpeed();
                body.write(state);
            }
        } else {
            isFree = false;
            body.leave();
        }
    }

    /** A piece touches something if its speed is not that of free flight. */
    private void damp() {
        double slow = arena.laws().slow();
        boolean touches = freeVelocity.distance(state.velocity)
                > 0.2 * Math.abs(arena.gravity()) * arena.script().seconds(1) + 1e-3;
        Damping now = Damping.FLYING;
        if (touches && arena.laws().friction() > 0) {
            double speed = before.distance(state.position) / arena.script().seconds(1);
            gains = speed > lastSpeed ? gains + 1 : 0;
            lastSpeed = speed;
            now = gains >= STEADY_GAINS && speed > slow / 8
                    ? Damping.TOUCHING
                    : speed < slow / 2
                            ? Damping.LINGERING
                            : speed < SETTLING_SPEED * slow ? Damping.SETTLING : Damping.TOUCHING;
        }
        lingered = now == Damping.LINGERING ? lingered + arena.script().seconds(1) : 0;
        if (now != damping) {
            damping = now;
            body.damp(now.speedLoss, now.spinLoss);
            body.linger(now == Damping.LINGERING);
        }
    }

    private void limitSpeed() {
        limit(state.velocity, arena.topSpeed());
        limit(state.spin, 1.5 / arena.step());
    }

    private static void limit(Vector3d vector, double most) {
        double length = vector.length();
        if (!(length <= most)) {
            vector.set(Double.isFinite(length) ? vector.mul(most / length) : vector.zero());
        }
    }

    private Collider shape() {
        Collider.Convex shape = arena.solid(number).shape(scale);
        core = shape.core();
        return shape;
    }

    private void free() {
        isFree = true;
        pull.set(0, -arena.gravity(), 0);
        radius = Math.min(Arena.FAR, arena.solid(number).radius(scale));
        body.become(
                Physics.Role.FREE,
                shape(),
                Numbers.clamp(arena.solid(number).volume(scale), LIGHTEST, HEAVIEST),
                state);
    }
}
