package org.diorama.runtime.collision;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.base.Bounds;
import org.diorama.runtime.collision.NearFacets.Touch;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Moves an upright capsule by one short stride. Every move is swept, so the capsule passes through nothing.
 *
 * @param <T> what a shape belongs to
 */
public final class Stepper<T> {
    /** @param slope the steepest that it walks up, in radians; the rest is in metres */
    public record Build(double radius, double height, double step, double slope) {
        public QueryCapsule at(Vector3dc feet) {
            return new QueryCapsule(
                    feet.add(0, radius, 0, new Vector3d()), feet.add(0, height - radius, 0, new Vector3d()), radius);
        }

        /** Returns a box that holds all that a stride of some length can touch. */
        public Bounds reach(Vector3dc feet, double length) {
            Bounds body = at(feet).bounds().grown(radius + 2 * length + 0.05);
            double rise = step + length * Math.tan(slope);
            return new Bounds(
                    body.minX(), body.minY() - rise, body.minZ(), body.maxX(), body.maxY() + rise, body.maxZ());
        }
    }

    /** @param level the height from which the next step counts */
    public record Footing<T>(Touch<T> touch, double level) {}

    /** In metres, how deep the capsule may graze a surface, and how near it has to be to stand on one. */
    private static final double SLACK = 5e-5;

    private static final double TOUCHING = 3e-3;

    /** How far above an edge the slope behind it is measured, in metres. */
    private static final double ABOVE_EDGE = 0.02;

    /** The least depth of a step's tread, as a share of the radius. A narrower ledge is part of its wall. */
    private static final double LEAST_TREAD = 0.3;

    /** The shares of a full step by which it tries lifting. The lower ones fit under a lintel. */
    private static final double[] LIFTS = {1, 0.5, 0.25, 0};

    /** By how many radians a slope that it walks down may be steeper than one that it walks up. */
    private static final double LEEWAY = Math.toRadians(8);

    private static final int MOST_TURNS = 6;
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    private final Build build;
    private final NearFacets<T> near;
    private final Vector3d feet;

    /** The least y of a normal that can be walked on. */
    private final double upright;

    /** @param feet the capsule's lowest point, which is moved */
    public Stepper(Build build, NearFacets<T> near, Vector3d feet) {
        this.build = build;
        this.near = near;
        this.feet = feet;
        upright = Math.cos(build.slope) - 1e-6;
    }

    /**
     * Pushes the capsule out of what it overlaps, and returns whether it is free.
     *
     * @param moves tells the owners that may squeeze it, but never through one of the others
     */
    public boolean separate(Predicate<T> moves) {
        for (int turn = 0; turn < 2 * MOST_TURNS; turn++) {
            Touch<T> deepest = deepest().orElse(null);
            if (deepest == null) {
                return true;
            }
            Vector3d push = deepest.contact().normal().mul(-deepest.contact().gap(), new Vector3d());
            if (moves.test(deepest.owner())) {
                new Stepper<>(build, near.without(moves), feet).glide(push);
            } else {
                feet.add(push);
            }
        }
        return false;
    }

    /** Lifts the capsule straight out of a floor that it has sunk into, and returns whether it is then free. */
    public boolean standUp() {
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            Touch<T> sunk = deepest().orElse(null);
            if (sunk == null || sunk.contact().normal().y() < upright) {
                return sunk == null;
            }
            feet.y -= sunk.contact().gap() / sunk.contact().normal().y();
        }
        return false;
    }

    private Optional<Touch<T>> deepest() {
        return near.within(build.at(feet), -SLACK / 2).stream()
                .min(Comparator.comparingDouble(touch -> touch.contact().gap()));
    }

    /** Moves in any direction, sliding along what is in the way. Returns whether that was a ceiling. */
    public boolean glide(Vector3dc motion) {
        Vector3d rest = new Vector3d(motion);
        boolean isUnderCeiling = false;
        for (int turn = 0; turn < MOST_TURNS && rest.dot(motion) > 0; turn++) {
            Touch<T> touch = advance(rest).orElse(null);
            if (touch == null) {
                break;
            }
            Vector3dc normal = touch.contact().normal();
            isUnderCeiling |= normal.y() < -upright;
            rest.mul(1 - touch.share()).fma(-rest.dot(normal), normal);
        }
        return isUnderCeiling;
    }

    /**
     * Walks from a footing by a level motion, and returns the next, or none if the ground has fallen away. Where
     * obstacles would only send it back the way it came, as curved ones do at a corner, it stays.
     *
     * @param last the previous stride of the same motion, or zero. It is replaced.
     */
    public Optional<Footing<T>> walkSteadily(Vector3dc motion, Footing<T> from, Vector3d last) {
        Vector3d start = new Vector3d(feet);
        Optional<Footing<T>> next = walk(motion, from);
        Vector3d stride = feet.sub(start, new Vector3d()).setComponent(1, 0);
        if (next.isPresent() && (stride.dot(motion) < 0 || stride.dot(last) < 0)) {
            Vector3d end = new Vector3d(feet);
            feet.set(start);
            Optional<Footing<T>> old = footing();
            if (old.isPresent()) {
                return old;
            }
            feet.set(end);
        }
        if (stride.length() > SLACK) {
            last.set(stride);
        }
        return next;
    }

    private Optional<Footing<T>> walk(Vector3dc motion, Footing<T> from) {
        Vector3d start = new Vector3d(feet);
        Vector3dc wall = across(motion).orElse(null);
        Vector3d plain = new Vector3d(feet);
        for (int i = 0; wall != null && build.step > 0 && i < LIFTS.length; i++) {
            feet.set(start);
            Optional<Footing<T>> higher = stepUp(motion, wall, plain, from, LIFTS[i] * build.step);
            if (higher.isPresent()) {
                return higher;
            }
        }
        feet.set(plain);
        double drop = build.step + motion.length() * Math.tan(build.slope) + 2 * TOUCHING;
        Optional<Footing<T>> lower = fall(drop)
                .filter(found -> found.level >= Math.min(from.level, start.y + build.radius * (1 - upright)) - drop
                        || plain.y - feet.y < drop - build.step)
                .filter(found -> Math.hypot(feet.x - plain.x, feet.z - plain.z) < motion.length() + TOUCHING);
        if (lower.isEmpty()) {
            feet.set(plain);
            // It must not cling to such ground by pressing against it.
            boolean goesOn = Math.hypot(plain.x - start.x, plain.z - start.z) > 0.1 * motion.length();
            lower = goesOn ? descend(drop) : lower;
        }
        if (lower.isEmpty()) {
            feet.set(plain);
        }
        return lower;
    }

    /** While it walks, it keeps its footing on ground that is a little too steep, and so does not hop down hills. */
    private Optional<Footing<T>> descend(double drop) {
        Build bolder = new Build(build.radius, build.height, build.step, Math.min(build.slope + LEEWAY, Math.PI / 2));
        Stepper<T> downhill = new Stepper<>(bolder, near, feet);
        return downhill.advance(new Vector3d(0, -drop, 0)).isPresent()
                ? downhill.footing()
                        .filter(found -> Math.abs(found.touch.contact().face().y()) < upright)
                : Optional.empty();
    }

    /**
     * Moves by a level motion: up slopes at the same pace over the map, and along walls and what is too steep. Returns
     * the level direction towards the first wall that was in the way.
     */
    public Optional<Vector3dc> across(Vector3dc motion) {
        Optional<Vector3dc> first = Optional.empty();
        Vector3d gradient = new Vector3d();
        Vector3dc wall = null;
        double left = 1;
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            // Each turn starts from the wanted motion, so that in a corner the capsule rests and does not rattle.
            Vector3d rest = motion.mul(left, new Vector3d());
            if (wall != null) {
                Vector3d out = new Vector3d(wall.x(), 0, wall.z()).fma(wall.y(), gradient);
                rest.fma(-Math.min(0, rest.dot(out)) / Math.max(1e-12, out.lengthSquared()), out);
            }
            rest.y = rest.dot(gradient);
            Touch<T> touch = advance(rest).orElse(null);
            if (touch == null) {
                break;
            }
            left *= 1 - touch.share();
            Vector3dc normal = touch.contact().normal();
            if (normal.y() >= upright) {
                gradient.set(-normal.x() / normal.y(), 0, -normal.z() / normal.y());
            } else {
                wall = normal;
                first = first.or(() -> Optional.<Vector3dc>of(new Vector3d(-normal.x(), 0, -normal.z()).normalize())
                        .filter(Vector3dc::isFinite));
            }
        }
        return first;
    }

    /** Drops by a distance, sliding down what is too steep, and returns the footing that it comes to rest on. */
    public Optional<Footing<T>> fall(double distance) {
        Vector3dc earlier = null;
        Vector3d way = new Vector3d(0, -1, 0);
        double left = distance;
        double top = feet.y;
        for (int turn = 0; ; turn++) {
            Touch<T> touch = advance(way.mul(left, new Vector3d())).orElse(null);
            if (touch == null) {
                return Optional.empty();
            }
            Optional<Footing<T>> footing = footing();
            if (footing.isPresent()) {
                return footing;
            }
            left *= 1 - touch.share();
            Vector3dc normal = touch.contact().normal();
            way.set(0, -1, 0).fma(normal.y(), normal);
            boolean isWedged = false;
            if (earlier != null && way.dot(earlier) < -1e-3) {
                Vector3d crease = normal.cross(earlier, new Vector3d());
                way.set(crease.normalize().isFinite() ? crease.mul(-crease.y) : crease.zero());
                isWedged = way.length() <= Math.sin(build.slope);
            }
            if (isWedged || turn == MOST_TURNS) {
                // A gully or a pit between steep faces carries the capsule, which could otherwise never leave it.
                return isWedged || top - feet.y < 0.01 * distance
                        ? Optional.of(new Footing<>(touch, feet.y))
                        : Optional.empty();
            }
            earlier = normal;
        }
    }

    /** Returns the most level of what the capsule stands on, preferring what it really touches. */
    public Optional<Footing<T>> footing() {
        return near.within(build.at(feet), TOUCHING).stream()
                .filter(touch -> carries(touch.contact()))
                .max(Comparator.comparingDouble(
                        touch -> touch.contact().normal().y() - touch.contact().gap() / TOUCHING))
                .map(touch -> new Footing<>(touch, touch.contact().point().y()));
    }

    /** A gentle face carries. So does an edge or a tip, unless a ball just above it meets something steep. */
    private boolean carries(Contact contact) {
        if (contact.normal().y() >= upright && Math.abs(contact.face().y()) >= upright) {
            return true;
        }
        Vector3d above = contact.point().fma(ABOVE_EDGE, UP, new Vector3d());
        return contact.normal().y() > 0.01
                && near.within(new QueryCapsule(above, above, 0), ABOVE_EDGE * upright)
                        .isEmpty();
    }

    /**
     * Tries the motion lifted, and comes down again.
     *
     * @param plain where the capsule ends without a step
     */
    private Optional<Footing<T>> stepUp(
            Vector3dc motion, Vector3dc wall, Vector3dc plain, Footing<T> from, double lift) {
        double bottom = feet.y;
        double highest = from.level + build.step + TOUCHING;
        advance(new Vector3d(0, Math.max(0, from.level + lift + TOUCHING - bottom), 0));
        across(motion);
        Vector3d lifted = new Vector3d(feet);
        double gain = lifted.sub(plain, new Vector3d()).setComponent(1, 0).dot(wall);
        if (!(gain > 1e-3 * motion.length())) {
            return Optional.empty();
        }
        double tread = gain
                + build.radius
                        * advance(wall.mul(build.radius, new Vector3d()))
                                .map(Touch::share)
                                .orElse(1.0);
        Vector3d ahead = new Vector3d(feet);
        if (tread < LEAST_TREAD * build.radius) {
            return Optional.empty();
        }
        Vector3d down = new Vector3d(0, bottom - lifted.y - TOUCHING, 0);
        feet.set(lifted);
        if (advance(down).isEmpty()) {
            feet.y = bottom;
            return Optional.of(from);
        }
        Optional<Footing<T>> landing = footing();
        if (landing.isPresent()) {
            return landing.filter(found -> found.level <= highest);
        }
        // A rounded or sloping kerb carries nothing itself, but leads to a tread that does.
        Vector3d onKerb = new Vector3d(feet);
        feet.set(ahead);
        advance(down);
        boolean leadsUp = footing().filter(found -> found.level <= highest).isPresent();
        feet.set(onKerb);
        return leadsUp ? Optional.of(from) : Optional.empty();
    }

    /** Moves as far as the way is free, and returns what is then in it. */
    private Optional<Touch<T>> advance(Vector3dc motion) {
        Optional<Touch<T>> touch =
                motion.lengthSquared() > 0 ? near.sweep(build.at(feet), motion, SLACK) : Optional.empty();
        feet.fma(touch.map(Touch::share).orElse(1.0), motion);
        return touch;
    }
}
