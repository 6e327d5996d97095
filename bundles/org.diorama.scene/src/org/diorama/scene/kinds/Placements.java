package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.base.spline.Course;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.WorldTrack;
import org.diorama.graph.actor.Gait;
import org.diorama.graph.actor.Performance;
import org.diorama.graph.actor.SkeletonDriver;
import org.diorama.graph.constraint.Anchor;
import org.diorama.graph.constraint.BoneAnchor;
import org.diorama.graph.constraint.FocusOn;
import org.diorama.graph.constraint.LookAt;
import org.diorama.graph.constraint.NodeAnchor;
import org.diorama.graph.constraint.PathAnchor;
import org.diorama.graph.constraint.Riding;
import org.diorama.graph.keys.TransformKeys;
import org.diorama.runtime.terrain.Route;
import org.diorama.scene.compile.Problem;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Works out where the nodes of one compilation are over time, each after those to which it is tied. */
final class Placements {
    /**
     * A node in its parent's space.
     *
     * @param local as it stands without keys
     * @param path that it follows
     */
    record Placement(LocalTransform local, List<NodeDriver> drivers, Optional<PathAnchor> path) {}

    private final TreeCompiler tree;
    private final Map<String, Placement> tied = new HashMap<>();
    private @Nullable List<Footing.Ground> grounds;

    Placements(TreeCompiler tree) {
        this.tree = tree;
    }

    Placement of(NodeDescription node) {
        if (node.constraints() == Constraints.NONE && node.aboveGround().isEmpty()) {
            return new Placement(node.local(), List.copyOf(node.keys().stream().toList()), Optional.empty());
        }
        Placement known = tied.get(node.id());
        if (known == null) {
            known = place(node);
            tied.put(node.id(), known);
        }
        return known;
    }

    WorldTrack track(NodeDescription node) {
        Placement placement = of(node);
        return above(node).child(placement.local, placement.drivers);
    }

    /** Returns the drivers of a node's content, with its skeleton in step with its path and its focus on its target. */
    List<NodeDriver> contentDrivers(NodeDescription node, List<NodeDriver> own) {
        if (node.constraints() == Constraints.NONE) {
            return own;
        }
        List<NodeDriver> drivers = new ArrayList<>(own);
        drivers.replaceAll(driver -> driver instanceof SkeletonDriver skeleton
                ? new SkeletonDriver(paced(node, skeleton.performance()))
                : driver);
        tree.description(node.constraints().focusOn())
                .ifPresent(target -> drivers.add(new FocusOn(middleOf(target), track(node))));
        return drivers;
    }

    private Placement place(NodeDescription node) {
        Constraints ties = node.constraints();
        TransformKeys own = node.keys().orElseGet(() -> TransformKeys.still(node.local()));
        WorldTrack parent = above(node);
        Optional<PathAnchor> path = ties.path().flatMap(following -> path(node, following));
        Optional<Riding> carried = (ties.path().isPresent()
                        ? path.map(Anchor.class::cast)
                        : target(node, ties.ridesOn()).map(mount -> seat(node, mount)))
                .map(anchor -> new Riding(anchor, parent, own));
        List<NodeDriver> steps = new ArrayList<>();
        carried.ifPresent(steps::add);
        node.aboveGround()
                .ifPresent(gap -> steps.add(
                        new Footing(grounds(), carried.isPresent() ? parent : parent.still(), bounds(node), gap)));
        target(node, ties.looksAt())
                .ifPresent(target ->
                        steps.add(new LookAt(middleOf(target), ties.lookWeight(), parent, own, carried, ties.front())));
        LocalTransform local = node.local();
        for (NodeDriver step : steps) {
            local = step.move(local, 0);
        }
        if (ties == Constraints.NONE && node.keys().isEmpty()) {
            steps.clear();
        }
        node.keys().ifPresent(keys -> steps.add(0, keys));
        return new Placement(local, List.copyOf(steps), path);
    }

    private WorldTrack above(NodeDescription node) {
        return tree.parentOf(node).map(this::track).orElse(WorldTrack.WORLD);
    }

    /** Finds a node to which another is tied, unless its own place depends on that other. */
    private Optional<NodeDescription> target(NodeDescription node, String id) {
        Optional<NodeDescription> target = tree.description(id);
        if (target.isPresent() && dependsOn(target.get(), node, new HashSet<>())) {
            warn(node, "cannot be tied to '" + target.get().name() + "', whose place depends on its own");
            return Optional.empty();
        }
        return target;
    }

    private boolean dependsOn(NodeDescription node, NodeDescription other, Set<String> seen) {
        Constraints ties = node.constraints();
        return node == other
                || seen.add(node.id())
                        && Stream.of(
                                        tree.parentOf(node),
                                        tree.description(ties.looksAt()),
                                        tree.description(ties.path()
                                                .map(Constraints.Following::nodeId)
                                                .orElse(ties.ridesOn())))
                                .flatMap(Optional::stream)
                                .anyMatch(next -> dependsOn(next, other, seen));
    }

    private Optional<PathAnchor> path(NodeDescription node, Constraints.Following following) {
        Optional<Course> course = following
                .rail()
                .map(rail -> tree.context().cached(Course.class, rail, rail::course))
                .or(() -> tree.terrain(following.nodeId()).stream()
                        .flatMap(terrain -> terrain.landmarks().routes().stream())
                        .filter(route -> route.id().equals(following.line()))
                        .map(Route::course)
                        .findFirst());
        if (course.isEmpty()) {
            warn(node, "has no path to follow. Choose a spline with two points or more, or a line of a terrain");
            return Optional.empty();
        }
        PathAnchor.Turning turning = !following.turns()
                ? PathAnchor.Turning.NEVER
                : node.aboveGround().isPresent() ? PathAnchor.Turning.UPRIGHT : PathAnchor.Turning.FULLY;
        return target(node, following.nodeId())
                .map(holder -> new PathAnchor(
                        track(holder),
                        course.get(),
                        following.along(),
                        following.banking(),
                        turning,
                        node.constraints().front()));
    }

    private Anchor seat(NodeDescription rider, NodeDescription mount) {
        String bone = rider.constraints().bone();
        if (!bone.isEmpty() && mount.content() instanceof MeshDescription actor) {
            Rig rig = actor.appearance().origin().load(tree.context()).rig();
            int index = rig == null
                    ? -1
                    : rig.bones().stream().map(Rig.Bone::name).toList().indexOf(bone);
            if (rig != null && index >= 0) {
                Performance performance = actor.appearance()
                        .clips()
                        .compile(rig, tree.context())
                        .map(skeleton -> paced(mount, skeleton.performance()))
                        .orElseGet(() -> new Performance(rig, List.of(), Map.of()));
                return new BoneAnchor(track(mount), performance, index);
            }
        }
        if (!bone.isEmpty()) {
            warn(rider, "rides on the bone '" + bone + "', which '" + mount.name() + "' does not have");
        }
        return new NodeAnchor(track(mount), Vec3.ZERO);
    }

    /** Has the walks of an actor that follows a path play by the way that it has come, the last until it arrives. */
    private Performance paced(NodeDescription node, Performance performance) {
        PathAnchor path = of(node).path.orElse(null);
        if (path == null || performance.clips().isEmpty() || !(node.content() instanceof MeshDescription actor)) {
            return performance;
        }
        MeshAsset mesh = actor.appearance().origin().load(tree.context());
        Vec3 scale = node.keys().map(keys -> keys.at(0)).orElse(node.local()).scale();
        Performance.Clip last = performance.clips().get(performance.clips().size() - 1);
        double arrival =
                path.along().knots().get(path.along().knots().size() - 1).time();
        return performance.withClips(clip -> (clip.keepsPace() ? gait(mesh, clip.animation()) : Optional.<Gait>empty())
                .map(gait -> gait.speed(scale))
                .filter(speed -> speed > 0)
                .map(speed -> clip.playedBy(path.along(), path.length() / 100 / speed, clip == last ? arrival : 0))
                .orElse(clip));
    }

    private Optional<Gait> gait(MeshAsset mesh, SkeletalAnimation animation) {
        record Measured(Optional<Gait> gait) {}
        return tree.context()
                .cached(Measured.class, List.of(mesh, animation.name()), () -> new Measured(Gait.of(mesh, animation)))
                .gait;
    }

    private Anchor middleOf(NodeDescription node) {
        Bounds mesh = bounds(node);
        Vector3d middle = mesh.isEmpty() ? new Vector3d() : mesh.centre();
        return new NodeAnchor(track(node), new Vec3(middle.x, middle.y, middle.z));
    }

    /** Returns the bounds of a node's own mesh, if it shows one copy of one, or of its prefab. */
    private Bounds bounds(NodeDescription node) {
        if (node.content() instanceof InstanceDescription instance) {
            return instance.bounds(node, tree.context());
        }
        return node.content() instanceof MeshDescription mesh
                ? mesh.appearance().origin().load(tree.context()).bounds()
                : Bounds.EMPTY;
    }

    /** Returns the scene's terrains in their places, shown or not, so that hiding one moves nothing. */
    private List<Footing.Ground> grounds() {
        List<Footing.Ground> known = grounds;
        if (known == null) {
            known = tree.descriptions().stream()
                    .flatMap(node -> tree
                            .terrain(node.id())
                            .map(terrain -> new Footing.Ground(terrain.heights(), unkeyedWorld(node)))
                            .stream())
                    .toList();
            grounds = known;
        }
        return known;
    }

    private Matrix4d unkeyedWorld(NodeDescription node) {
        return node.local().under(tree.parentOf(node).map(this::unkeyedWorld).orElseGet(Matrix4d::new));
    }

    private void warn(NodeDescription node, String predicate) {
        tree.context().report(Problem.warning(node.id(), "'" + node.name() + "' " + predicate));
    }
}
