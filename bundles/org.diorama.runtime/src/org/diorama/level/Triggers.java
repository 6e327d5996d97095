package org.diorama.level;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.Facet;
import org.diorama.runtime.collision.Facets;
import org.diorama.runtime.collision.NearFacets;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.collision.QueryCapsule;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Calls back as one walker or point enters and leaves a level's box and sphere markers. It is for one thread. */
public final class Triggers {
    private static final Collider.Box CUBE = new Collider.Box(new Vec3(0.5, 0.5, 0.5));

    /** @param bounds hold it at all times, unless it moves */
    private record Volume(LevelNode node, boolean moves, Bounds bounds) {}

    private final List<Consumer<LevelNode>> entering = new CopyOnWriteArrayList<>();
    private final List<Consumer<LevelNode>> leaving = new CopyOnWriteArrayList<>();
    private Map<String, LevelNode> inside = new LinkedHashMap<>();
    private Level level;
    private List<Volume> volumes;

    /** Starts outside all markers. */
    public Triggers(Level level) {
        this.level = level;
        volumes = volumesOf(level);
    }

    /** Calls back with each marker that is entered. */
    public void onEnter(Consumer<LevelNode> listener) {
        entering.add(listener);
    }

    /** Calls back with each marker that is left, or is gone while it is entered. */
    public void onLeave(Consumer<LevelNode> listener) {
        leaving.add(listener);
    }

    /** Stops calling a listener of either kind. */
    public void removeListener(Consumer<LevelNode> listener) {
        entering.remove(listener);
        leaving.remove(listener);
    }

    /** The markers that were entered, and not yet left. */
    public List<LevelNode> inside() {
        return List.copyOf(inside.values());
    }

    /** Goes on in a newer export of the level. A marker that is entered stays so, and is not announced again. */
    public void setLevel(Level newer) {
        level = newer;
        volumes = volumesOf(newer);
        inside.replaceAll((id, older) -> newer.node(id).orElse(older));
    }

    /**
     * Follows a walker after its move, in its level and at its time. A marker that it has crossed within that one move
     * is entered and left.
     */
    public void update(Walker walker) {
        if (walker.level() != level) {
            setLevel(walker.level());
        }
        update(
                walker.build().at(walker.position()),
                walker.start().sub(walker.position(), new Vector3d()),
                walker.time());
    }

    /**
     * Follows a point to a place, at a time of the level.
     *
     * @throws IllegalArgumentException if the point is not finite
     */
    public void update(Vector3dc point, double time) {
        LevelCollision.requireSound(0, point);
        update(new QueryCapsule(point, point, 0), new Vector3d(), time);
    }

    /** @param back leads to where the probe came from */
    private void update(QueryCapsule probe, Vector3dc back, double time) {
        Bounds swept = probe.bounds(back);
        Map<String, LevelNode> before = inside;
        Map<String, LevelNode> now = new LinkedHashMap<>();
        List<LevelNode> crossed = new ArrayList<>();
        for (Volume volume : volumes) {
            LevelNode node = volume.node;
            if ((volume.moves || volume.bounds.meets(swept)) && SolidNode.isPresent(node, time)) {
                if (meets(node, time, probe, new Vector3d())) {
                    now.put(node.id(), node);
                } else if (!before.containsKey(node.id()) && meets(node, time, probe, back)) {
                    crossed.add(node);
                }
            }
        }
        inside = now;
        before.values().stream().filter(node -> !now.containsKey(node.id())).forEach(node -> tell(leaving, node));
        for (LevelNode node : crossed) {
            tell(entering, node);
            tell(leaving, node);
        }
        now.values().stream()
                .filter(node -> !before.containsKey(node.id()))
                .toList()
                .forEach(node -> tell(entering, node));
    }

    private static void tell(List<Consumer<LevelNode>> listeners, LevelNode node) {
        listeners.forEach(listener -> listener.accept(node));
    }

    private static boolean meets(LevelNode node, double time, QueryCapsule probe, Vector3dc motion) {
        Matrix4dc world = SolidNode.worldAt(node, time);
        PlacedShape box = new PlacedShape(CUBE, world);
        if (!box.bounds().meets(probe.bounds(motion))) {
            return false;
        } else if (node.kind().equals("sphere")) {
            return meetsSphere(world, probe, motion);
        }
        NearFacets<LevelNode> sides = new NearFacets<>(probe.bounds(motion));
        sides.add(node, box);
        return Facets.overlap(box, probe).isPresent()
                || sides.sweep(probe, motion, 0).isPresent();
    }

    /** Tests the probe's line in a space in which the marker, grown by the probe's radius, is the unit sphere. */
    private static boolean meetsSphere(Matrix4dc world, QueryCapsule probe, Vector3dc motion) {
        Vector3d scale = world.getScale(new Vector3d());
        Matrix4d inwards = world.scale(new Vector3d(probe.radius()).div(scale).add(0.5, 0.5, 0.5), new Matrix4d())
                .invertAffine();
        QueryCapsule other = probe.moved(1, motion);
        List<Vector3d> corners = List.of(probe.from(), probe.to(), other.from(), other.to()).stream()
                .map(corner -> inwards.transformPosition(corner, new Vector3d()))
                .toList();
        QueryCapsule sphere = new QueryCapsule(new Vector3d(), new Vector3d(), 1);
        return new Facet(corners.get(0), corners.get(1), corners.get(2), 0)
                                .contact(sphere)
                                .gap()
                        < 0
                || new Facet(corners.get(1), corners.get(2), corners.get(3), 0)
                                .contact(sphere)
                                .gap()
                        < 0;
    }

    private static List<Volume> volumesOf(Level level) {
        return level.nodes().stream()
                .filter(node -> node.kind().equals("box") || node.kind().equals("sphere"))
                .map(node -> new Volume(
                        node, SolidNode.isCarried(node), CUBE.bounds().transformed(node.transform())))
                .toList();
    }
}
