package org.diorama.level;

import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.base.Numbers;
import org.diorama.level.LevelCollision.Owner;
import org.diorama.runtime.collision.ColliderSet;
import org.diorama.runtime.collision.NearFacets;
import org.diorama.runtime.collision.Stepper;
import org.diorama.runtime.collision.Stepper.Footing;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An upright capsule that walks through a level, with no physics engine. It climbs steps and slopes, slides along
 * walls, falls, jumps, and rides on what keys move. It is for one thread. A method throws an {@link
 * IllegalArgumentException} for a number that is not finite, or out of its range.
 */
public final class Walker {
    /** A move is cut into strides of at most this many seconds, and of at most half a radius. */
    private static final double LONGEST_STRIDE = 1.0 / 50;

    private static final int MOST_STRIDES = 20_000;

    /** The cosine of the angle within which two headings count as one. */
    private static final double SAME_HEADING = 0.999;

    /** It can still jump for these seconds after its floor has ended, as players expect at an edge. */
    private static final double LATEST_JUMP = 0.1;

    /** In metres a second. */
    private static final double FASTEST_FALL = 55;

    /** The eye lies at this share of the height, and catches up with a step within about these seconds. */
    private static final double EYE = 0.92;

    private static final double EYE_LAG = 0.08;

    /** The level's time has run on, and not jumped, if it is at most this many seconds ahead of the move's. */
    private static final double LONGEST_RUN = 0.25;

    private final Vector3d feet = new Vector3d();
    private final Vector3d start = new Vector3d();
    private final Vector3d velocity = new Vector3d();

    /** The way that it is meant to go, and the last stride on the ground that it has made since. */
    private final Vector3d heading = new Vector3d();

    private final Vector3d lastStride = new Vector3d();

    private Level level;
    private Stepper.Build build = new Stepper.Build(0.35, 1.8, 0.4, Math.toRadians(45));
    private Predicate<LevelNode> ignored = node -> false;
    private Optional<Footing<Owner>> footing = Optional.empty();
    private double gravity = 9.81;
    private double rising;
    private double sinceFloor;
    private double eyeOffset;
    private double time;
    private double nextTime;

    /** Stands a walker of 1.8 m, with a radius of 0.35 m, as {@link #setPosition} does. */
    public Walker(Level level, Vector3dc position) {
        this.level = level;
        setPosition(position);
    }

    /** Its lowest point. The vector follows it. */
    public Vector3dc position() {
        return feet;
    }

    /** Writes the place for a first-person camera, which glides over steps, and returns the result. */
    public Vector3d eye(Vector3d result) {
        return feet.add(0, EYE * build.height() + eyeOffset, 0, result);
    }

    /** How fast it really went during the last move, in metres a second. The vector follows it. */
    public Vector3dc velocity() {
        return velocity;
    }

    /** What it stands on, or nothing in the air and on a slope that is too steep. */
    public Optional<Hit> floor() {
        return footing.map(found -> found.touch().owner().hit(found.touch().contact(), 0));
    }

    /** Puts it in a place at once. If that is in a collider, or under the ground with no floor below, it gets out. */
    public void setPosition(Vector3dc position) {
        LevelCollision.requireSound(0, position);
        feet.set(position);
        Vector3d middle = feet.add(0, build.height() / 2, 0, new Vector3d());
        if (world().ray(middle, new Vector3d(0, -1, 0), Double.POSITIVE_INFINITY)
                .isEmpty()) {
            liftOverGround(node -> true);
        }
        rising = 0;
        sinceFloor = Double.POSITIVE_INFINITY;
        eyeOffset = 0;
        settle();
    }

    /** Goes on in a newer export of the level. It stays where it is, but rises with ground that was raised under it. */
    public void setLevel(Level newer) {
        Level older = level;
        level = newer;
        liftOverGround(node -> !(older.node(node.id())
                        .flatMap(LevelNode::ground)
                        .map(ground -> ground.heightAt(feet.x, feet.z))
                        .orElse(Double.NaN)
                > feet.y + build.height() / 2));
        settle();
    }

    /** Sets the level's time at the end of the next move, in seconds. Nodes that keys move then push and carry it. */
    public void setTime(double seconds) {
        require(Double.isFinite(seconds), "A time", seconds);
        nextTime = seconds;
    }

    /** Sets its radius, and its height from tip to tip, which is at least twice that. */
    public void setSize(double radius, double height) {
        require(radius >= 0.01 && radius <= 100, "A radius", radius);
        require(height >= 2 * radius && height <= 1000, "With this radius, a height", height);
        build = new Stepper.Build(radius, height, build.step(), build.slope());
    }

    /** Sets the highest step that it walks up, which starts as 0.4 m. */
    public void setStep(double metres) {
        require(metres >= 0 && metres <= 100, "A step", metres);
        build = new Stepper.Build(build.radius(), build.height(), metres, build.slope());
    }

    /** Sets the steepest slope that it stands on, from 1° to 85°. It starts as 45°. */
    public void setSlope(double degrees) {
        require(degrees >= 1 && degrees <= 85, "A slope", degrees);
        build = new Stepper.Build(build.radius(), build.height(), build.step(), Math.toRadians(degrees));
    }

    /** Sets how fast it gains speed as it falls, which starts as 9.81 m/s². */
    public void setGravity(double acceleration) {
        require(acceleration >= 0 && acceleration <= 1e4, "Gravity", acceleration);
        gravity = acceleration;
    }

    /** Lets it pass through some nodes, such as its own mesh or an open door. They are tested at each move. */
    public void setIgnored(Predicate<LevelNode> nodes) {
        ignored = nodes;
    }

    /** Jumps so many metres high, if it stands on something or did a moment ago, and returns whether it does. */
    public boolean jump(double metres) {
        require(metres >= 0 && metres <= 1e4, "A jump", metres);
        if (footing.isEmpty() && sinceFloor > LATEST_JUMP) {
            return false;
        }
        sinceFloor = Double.POSITIVE_INFINITY;
        rising = Math.sqrt(2 * gravity * metres);
        footing = Optional.empty();
        return true;
    }

    /**
     * Lets seconds pass, while it tries to go at a speed along X and Z, in metres a second. Call it in every frame,
     * also to stand still. However fast it goes and however long the frame, it passes through nothing.
     */
    public void move(double speedX, double speedZ, double seconds) {
        double speed = Math.hypot(speedX, speedZ);
        require(Double.isFinite(speed), "A speed", speed);
        require(seconds >= 0 && Double.isFinite(seconds), "A frame's length", seconds);
        start.set(feet);
        if (seconds == 0) {
            return;
        }
        if (!(nextTime >= time && nextTime - time <= seconds + LONGEST_RUN)) {
            time = nextTime;
        }
        double strides = Math.ceil(seconds * Math.max(1 / LONGEST_STRIDE, 2 * speed / build.radius()));
        double each = seconds / strides;
        double from = time;
        Vector3d motion = new Vector3d(speedX * each, 0, speedZ * each);
        for (int done = 1; done <= Math.min(strides, MOST_STRIDES); done++) {
            stride(motion, each, from + (nextTime - from) * done / strides);
        }
        time = nextTime;
        feet.sub(start, velocity).div(seconds);
    }

    Level level() {
        return level;
    }

    double time() {
        return time;
    }

    Stepper.Build build() {
        return build;
    }

    /** Returns where the last move began. */
    Vector3dc start() {
        return start;
    }

    private void stride(Vector3dc motion, double seconds, double until) {
        ride(until);
        double speed = footing.isPresent() ? 0 : Math.max(-FASTEST_FALL, rising - gravity * seconds);
        double climb = footing.isPresent() ? 0 : (rising + speed) / 2 * seconds;
        Stepper<Owner> stepper = new Stepper<>(build, around(motion.length() + Math.abs(climb)), feet);
        stepper.separate(Owner::moves);
        rising = speed;
        sinceFloor = footing.isPresent() ? 0 : sinceFloor + seconds;
        eyeOffset *= Math.exp(-seconds / EYE_LAG);
        if (footing.isPresent()) {
            walk(stepper, motion, seconds);
            return;
        }
        stepper.across(motion);
        if (climb <= 0) {
            footing = stepper.fall(-climb);
        } else if (stepper.glide(new Vector3d(0, climb, 0))) {
            rising = Math.min(0, rising);
        }
    }

    private void walk(Stepper<Owner> stepper, Vector3dc motion, double seconds) {
        Footing<Owner> from = footing.orElseThrow();
        double before = feet.y;
        if (!(heading.angleCos(motion) > SAME_HEADING)) {
            heading.set(motion);
            lastStride.zero();
        }
        footing = stepper.walkSteadily(motion, from, lastStride);
        double smooth = motion.length() * Math.tan(build.slope());
        double jolt = feet.y - before - Numbers.clamp(feet.y - before, -smooth, smooth);
        eyeOffset = Numbers.clamp(eyeOffset - jolt, -build.step(), build.step());
        // Where a slope gets too steep, it goes on downhill and does not hop.
        Vector3dc face = from.touch().contact().face();
        double drop = face.dot(motion) / face.y();
        rising = footing.isEmpty() && drop > 0 && drop <= smooth ? -drop / seconds : 0;
    }

    /** Goes on to a time of the level, and along with the floor. */
    private void ride(double until) {
        Owner floor =
                footing.map(found -> found.touch().owner()).filter(Owner::moves).orElse(null);
        double earlier = time;
        time = until;
        if (floor == null || earlier == until) {
            return;
        }
        Vector3d carried = placeOf(floor, until)
                .mul(placeOf(floor, earlier).invertAffine())
                .transformPosition(feet, new Vector3d())
                .sub(feet);
        if (carried.length() < 10 * build.height()) {
            double before = feet.y;
            new Stepper<>(build, around(carried.length()).without(owner -> owner.node() == floor.node()), feet)
                    .glide(carried);
            footing = footing.map(found -> new Footing<>(found.touch(), found.level() + feet.y - before));
        }
    }

    private Matrix4d placeOf(Owner owner, double seconds) {
        Matrix4d place = new Matrix4d(SolidNode.worldAt(owner.node(), seconds));
        return owner.instance() == ColliderSet.SINGLE
                ? place
                : place.mul(((PlayedClip) owner.node().instances().orElseThrow()).matrixOf(owner.instance(), seconds));
    }

    private void liftOverGround(Predicate<LevelNode> wanted) {
        for (SolidGround ground : world().solids().grounds()) {
            if (!ignored.test(ground.node()) && wanted.test(ground.node())) {
                ground.cast(feet, new Vector3d(0, 1, 0), Double.POSITIVE_INFINITY, time)
                        .ifPresent(end -> feet.y += end.distance());
            }
        }
    }

    /** Gets out of what it overlaps, upwards if there is no other way, and finds its floor. */
    private void settle() {
        Vector3d wanted = new Vector3d(feet);
        for (int tries = 1; tries < 1000 && !isFreed(); tries++) {
            feet.set(wanted).add(0, tries * build.radius(), 0);
        }
        footing = rising > 0 ? Optional.empty() : new Stepper<>(build, around(0), feet).footing();
        start.set(feet);
    }

    /** Straight up comes first, so that on a slope it keeps its place on the map. */
    private boolean isFreed() {
        Vector3d wanted = new Vector3d(feet);
        Stepper<Owner> stepper = new Stepper<>(build, around(build.height()), feet);
        if (stepper.standUp()) {
            return true;
        }
        feet.set(wanted);
        // The nearest way out of a block may lead down through the ground that it stands on.
        return stepper.separate(owner -> false)
                && feet.y > wanted.y - build.radius()
                && new Stepper<>(build, around(0), feet).separate(owner -> false);
    }

    private NearFacets<Owner> around(double length) {
        return world().around(build.reach(feet, length));
    }

    private LevelCollision world() {
        return (LevelCollision) level.collision().at(time).ignoring(ignored);
    }

    private static void require(boolean isSound, String what, double value) {
        if (!isSound) {
            throw new IllegalArgumentException(what + " cannot be " + value);
        }
    }
}
