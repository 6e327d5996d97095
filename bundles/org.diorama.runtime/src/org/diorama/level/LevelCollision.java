package org.diorama.level;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.diorama.base.Bounds;
import org.diorama.runtime.collision.ColliderSet;
import org.diorama.runtime.collision.Contact;
import org.diorama.runtime.collision.Facets;
import org.diorama.runtime.collision.NearFacets;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.collision.QueryCapsule;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level's solids at one time, less some nodes. */
record LevelCollision(LevelSolids solids, double time, Predicate<LevelNode> ignored) implements Collision {
    /** The cells along a side of the ground's squares, for a query and for an engine. */
    private static final int QUERIED_SIDE = 6;

    private static final int HANDED_SIDE = 64;

    /** A longer sweep is halved, so that it gathers only what lies along it. In metres. */
    private static final double LONGEST_SWEEP = 4;

    /** Beyond this many metres, doubles are too coarse for the sweeps. */
    private static final double FURTHEST = 1e12;

    /** What a shape belongs to. */
    record Owner(LevelNode node, int instance, boolean moves) {
        Hit hit(Contact contact, double distance) {
            return new Hit(node, instance, contact.point(), contact.normal(), distance);
        }
    }

    LevelCollision(LevelSolids solids) {
        this(solids, 0, node -> false);
    }

    @Override
    public LevelCollision at(double seconds) {
        return new LevelCollision(solids, seconds > 0 ? seconds : 0, ignored);
    }

    @Override
    public LevelCollision ignoring(Predicate<LevelNode> nodes) {
        return new LevelCollision(solids, time, ignored.or(nodes));
    }

    @Override
    public Optional<Hit> ray(Vector3dc origin, Vector3dc direction, double distance) {
        Vector3d way = direction.normalize(new Vector3d());
        requireSound(0, origin, way);
        Ray ray = new Ray(origin, way, Math.nextUp(distance));
        solids.tree()
                .cast(
                        origin,
                        way,
                        ray.limit,
                        (index, limit) -> ray.cast(solids.still().get(index)));
        solids.moving().forEach(ray::cast);
        for (SolidGround ground : solids.grounds()) {
            if (counts(ground.node())) {
                ground.cast(origin, way, ray.limit, time)
                        .ifPresent(end -> ray.keep(ground.node(), ColliderSet.SINGLE, end));
            }
        }
        return ray.first;
    }

    @Override
    public Optional<Hit> sweep(Vector3dc from, Vector3dc to, double radius, Vector3dc motion) {
        requireSound(radius, from, to, motion);
        return sweep(new QueryCapsule(from, to, radius), motion, 0, bounds());
    }

    @Override
    public List<Hit> overlaps(Vector3dc centre, double radius) {
        return overlaps(centre, centre, radius);
    }

    @Override
    public List<Hit> overlaps(Vector3dc from, Vector3dc to, double radius) {
        requireSound(radius, from, to);
        QueryCapsule probe = new QueryCapsule(from, to, radius);
        Map<Owner, Hit> deepest = new LinkedHashMap<>();
        forEachIn(
                probe.bounds(),
                true,
                (owner, shape) -> Facets.overlap(shape, probe)
                        .ifPresent(contact -> deepest.merge(
                                owner,
                                owner.hit(contact, -contact.gap()),
                                (one, other) -> one.distance() >= other.distance() ? one : other)));
        return deepest.values().stream()
                .sorted(Comparator.comparingDouble(hit -> -hit.distance()))
                .toList();
    }

    @Override
    public List<PlacedCollider> colliders() {
        return colliders(bounds());
    }

    @Override
    public List<PlacedCollider> colliders(Vector3dc min, Vector3dc max) {
        requireSound(0, min, max);
        return colliders(new QueryCapsule(min, max, 0).bounds());
    }

    NearFacets<Owner> around(Bounds box) {
        NearFacets<Owner> near = new NearFacets<>(box);
        forEachIn(box, true, near::add);
        return near;
    }

    static void requireSound(double radius, Vector3dc... vectors) {
        for (Vector3dc vector : vectors) {
            if (!(vector.length() < FURTHEST)) {
                throw new IllegalArgumentException("A point is not finite, or a direction has no length");
            }
        }
        if (!(radius >= 0 && radius < FURTHEST)) {
            throw new IllegalArgumentException("A radius cannot be " + radius);
        }
    }

    private List<PlacedCollider> colliders(Bounds box) {
        List<PlacedCollider> found = new ArrayList<>();
        forEachIn(
                box,
                false,
                (owner, placed) -> found.add(new PlacedCollider(
                        owner.node,
                        owner.instance,
                        new ShapeView(placed.shape()),
                        placed.transform(),
                        owner.moves || SolidNode.blinks(owner.node))));
        return found;
    }

    /** @param travelled the distance that the probe has behind it */
    private Optional<Hit> sweep(QueryCapsule probe, Vector3dc motion, double travelled, Bounds all) {
        Bounds swept = probe.bounds(motion);
        double length = motion.length();
        if (!swept.meets(all)) {
            return Optional.empty();
        } else if (length <= LONGEST_SWEEP + probe.radius()) {
            return around(swept.grown(1e-6))
                    .sweep(probe, motion, 0)
                    .map(touch -> touch.owner().hit(touch.contact(), travelled + touch.share() * length));
        }
        Vector3d half = motion.div(2, new Vector3d());
        return sweep(probe, half, travelled, all)
                .or(() -> sweep(probe.moved(1, half), half, travelled + length / 2, all));
    }

    private Bounds bounds() {
        Bounds all = solids.tree().bounds();
        for (SolidGround ground : solids.grounds()) {
            all = all.union(ground.bounds(time));
        }
        for (SolidNode solid : solids.moving()) {
            all = all.union(solid.at(time).tree().bounds());
        }
        return all.grown(1);
    }

    private void forEachIn(Bounds box, boolean isQuery, BiConsumer<Owner, PlacedShape> action) {
        for (SolidGround ground : solids.grounds()) {
            if (counts(ground.node())) {
                Owner owner = new Owner(ground.node(), ColliderSet.SINGLE, SolidNode.isCarried(ground.node()));
                ground.forEachIn(
                        box, time, isQuery ? QUERIED_SIDE : HANDED_SIDE, isQuery, shape -> action.accept(owner, shape));
            }
        }
        Consumer<SolidNode> visit = solid -> {
            if (counts(solid.node)) {
                solid.at(time)
                        .forEachIn(
                                box,
                                (shape, instance) ->
                                        action.accept(new Owner(solid.node, instance, solid.moves), shape));
            }
        };
        solids.tree().forEachIn(box, index -> visit.accept(solids.still().get(index)));
        solids.moving().forEach(visit);
    }

    private boolean counts(LevelNode node) {
        return !ignored.test(node) && SolidNode.isPresent(node, time);
    }

    /** One ray, with the nearest hit so far. */
    private final class Ray {
        private final Vector3dc origin;
        private final Vector3dc way;
        private double limit;
        private Optional<Hit> first = Optional.empty();

        Ray(Vector3dc origin, Vector3dc way, double limit) {
            this.origin = origin;
            this.way = way;
            this.limit = limit;
        }

        double cast(SolidNode solid) {
            if (counts(solid.node)) {
                ColliderSet set = solid.at(time);
                set.tree().cast(origin, way, limit, (item, best) -> {
                    Facets.cast(set.placed(item), origin, way, limit)
                            .ifPresent(end -> keep(solid.node, set.instance(item), end));
                    return limit;
                });
            }
            return limit;
        }

        void keep(LevelNode node, int instance, Facets.RayEnd end) {
            if (end.distance() < limit) {
                limit = end.distance();
                first = Optional.of(
                        new Hit(node, instance, origin.fma(limit, way, new Vector3d()), end.normal(), limit));
            }
        }
    }
}
