package org.diorama.scene.edit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.animation.formation.Rail;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.actor.Gait;
import org.diorama.graph.constraint.Anchor;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Route;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.props.Props;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Ties a node to a path or to another node, so that the result is at once what one would expect. */
public final class ConstraintEdits {
    /** For a path that is not walked. */
    private static final double SECONDS = 5;

    /** A new path, in multiples of its size: sideways, and ahead. */
    private static final double[][] NEW_PATH = {{0, 0}, {0.12, 0.33}, {-0.12, 0.67}, {0, 1}};

    private final SceneGraph compiled;
    private final NodeSpace space;
    private final double time;

    /** @param space has the nodes as they show at the time */
    public ConstraintEdits(SceneGraph compiled, NodeSpace space, double time) {
        this.compiled = compiled;
        this.space = space;
        this.time = time;
    }

    /**
     * Puts a node on a spline, or on a terrain's first line, and keys it from end to end at an even speed. An actor
     * gets a walk for the way, at that walk's own speed. With null it leaves the node where it is seen.
     */
    public void follow(Node node, @Nullable Node path) {
        if (path == null) {
            carry(node, space.toWorld(node.eContainer()));
            node.setFollows(null);
            KeyTracks.of(along(node)).forEach(EcoreUtil::remove);
            return;
        }
        boolean isFirst = node.getFollows() == null;
        node.setFollows(path);
        node.setRidesOn(null);
        node.setFollowedLine(linesOf(path).stream().findFirst().map(Route::id).orElse(""));
        if (isFirst) {
            centre(node);
            double seconds = node instanceof MeshNode actor ? walk(actor, length(path)) : SECONDS;
            if (!KeyTracks.hasTrack(along(node))) {
                KeyTracks.setKey(along(node), time, 0.0).forEach(key -> key.setInterpolation(Interpolation.LINEAR));
                KeyTracks.setKey(along(node), time + seconds, 100.0);
            }
        }
    }

    /** Adds a spline that leads ahead from where a node stands, has the node follow it, and returns it. */
    public Generator followNewPath(Scene scene, Node node) {
        Matrix4d world = space.toWorld(node);
        Generator spline = FormationEdits.create(scene, new SplineGenerator());
        spline.setName(SceneEdits.uniqueName(scene, node.getName() + " path"));
        scene.getNodes().add(spline);
        spline.setPosition(NodeSpace.rounded(new Vec3(world.m30(), world.m31(), world.m32())));
        double size = mesh(node)
                .map(object -> 5 * object.bounds().size().length())
                .filter(Double::isFinite)
                .orElse(10.0);
        double heading = Math.atan2(NodeSpace.front(node) * world.m20(), NodeSpace.front(node) * world.m22());
        for (int i = 0; i < spline.getChildren().size(); i++) {
            Vector3d point =
                    new Vector3d(NEW_PATH[i][0], 0, NEW_PATH[i][1]).mul(size).rotateY(heading);
            spline.getChildren().get(i).setPosition(NodeSpace.rounded(new Vec3(point.x, 0, point.z)));
        }
        follow(node, spline);
        return spline;
    }

    /** Adds a point to a spline after one of its own, halfway to the next or else further on, and returns it. */
    public static Empty addPointAfter(Scene scene, Empty point) {
        List<Node> siblings = ((Generator) point.eContainer()).getChildren();
        List<Node> points = siblings.stream().filter(Empty.class::isInstance).toList();
        int index = points.indexOf(point);
        boolean isLast = index == points.size() - 1;
        Vector3d place = new Vector3d(point.getPosition().toArray())
                .lerp(
                        new Vector3d(points.get(isLast ? Math.max(0, index - 1) : index + 1)
                                .getPosition()
                                .toArray()),
                        isLast ? -1 : 0.5);
        Empty added = Scenes.named(SceneFactory.eINSTANCE.createEmpty(), SceneEdits.uniqueName(scene, point.getName()));
        added.setPosition(NodeSpace.rounded(new Vec3(place.x, place.y, place.z)));
        siblings.add(siblings.indexOf(point) + 1, added);
        return added;
    }

    /** Has a node ride on another from where it is seen. With null it leaves it there. */
    public void rideOn(Node node, @Nullable Node mount) {
        carry(node, mount == null ? space.toWorld(node.eContainer()) : Anchor.unscaled(space.toWorld(mount)));
        node.setRidesOn(mount);
        node.setRiddenBone("");
    }

    /** Moves a rider to a bone of what it rides on, or with an empty name to its origin. */
    public void rideOnBone(Node node, String bone) {
        node.setRiddenBone(bone);
        node.setOnGround(false);
        centre(node);
    }

    /** With null the node keeps the rotation that it shows. */
    public void lookAt(Node node, @Nullable Node target) {
        if (target == null && !KeyTracks.hasTrack(Property.of(node, ScenePackage.Literals.NODE__ROTATION))) {
            node.setRotation(NodeSpace.rounded(space.local(node).rotation()));
        }
        node.setLooksAt(target);
    }

    /** Returns the roads and other lines of a terrain, and none for any other node. */
    public List<Route> linesOf(@Nullable Node node) {
        return node instanceof TerrainNode ? Props.routesOf(node, compiled) : List.of();
    }

    /** Returns the names of the bones of a node's mesh. */
    public List<String> bonesOf(@Nullable Node node) {
        return (node == null ? Optional.<MeshObject>empty() : mesh(node))
                .flatMap(MeshObject::rig).stream()
                        .flatMap(rig -> rig.bones().stream())
                        .map(Rig.Bone::name)
                        .filter(name -> !name.isBlank())
                        .distinct()
                        .toList();
    }

    /** Has a node's transform count from another space, and keeps it where it is seen. */
    private void carry(Node node, Matrix4dc above) {
        NodeSpace.place(node, above, space.toWorld(node));
    }

    /** Keys of the position or rotation would now count from the anchor, so they go. */
    private static void centre(Node node) {
        KeyTracks.transformOf(node).subList(0, 2).forEach(part -> {
            KeyTracks.of(part).forEach(EcoreUtil::remove);
            part.set(Vec3.ZERO);
        });
    }

    /** Has an actor walk a length on the ground, if it can walk, and returns the seconds for the way. */
    private double walk(MeshNode actor, double length) {
        MeshObject shown = mesh(actor).orElse(null);
        Rig rig = shown == null ? null : shown.mesh().rig();
        if (shown == null || rig == null) {
            return SECONDS;
        }
        // Measuring a gait poses the mesh many times, so only the likely animations are tried.
        List<SkeletalAnimation> likely = Stream.concat(
                        actor.getClips().stream().flatMap(clip -> rig.animation(clip.getAction()).stream()),
                        rig.animations().stream()
                                .filter(each ->
                                        each.name().toLowerCase(Locale.ROOT).contains("walk")))
                .distinct()
                .toList();
        for (SkeletalAnimation animation : likely) {
            Gait gait = Gait.of(shown.mesh(), animation).orElse(null);
            double seconds = gait == null ? 0 : length / gait.speed(actor.getScale());
            if (gait != null && seconds > 0 && seconds <= 3600) {
                double heading = Math.toDegrees(Math.atan2(gait.x(), gait.z()));
                actor.setRotation(new Vec3(0, 90 * Math.rint(-heading / 90) + 0.0, 0));
                actor.setOnGround(actor.isOnGround() || !compiled.terrains().isEmpty());
                playThroughout(actor, animation, Math.ceil(seconds));
                return Math.ceil(seconds);
            }
        }
        return SECONDS;
    }

    private void playThroughout(MeshNode actor, SkeletalAnimation animation, double seconds) {
        ActorClip clip = actor.getClips().stream()
                .filter(each -> KeyTimes.isSameTime(each.getStart(), time))
                .findFirst()
                .orElseGet(SceneFactory.eINSTANCE::createActorClip);
        clip.setAction(animation.name());
        clip.setStart(KeyTimes.tidyTime(time));
        clip.setLength(seconds);
        clip.setLoop(true);
        actor.getClips().add(clip);
    }

    private double length(Node path) {
        double own = InfluenceReader.railOf(path instanceof Generator spline ? spline : null)
                .map(Rail::length)
                .or(() -> linesOf(path).stream()
                        .findFirst()
                        .map(line -> line.course().length()))
                .orElse(0.0);
        return own * space.toWorld(path).getScale(new Vector3d()).x;
    }

    private Optional<MeshObject> mesh(Node node) {
        return compiled.node(node.getId())
                .map(SceneNode::content)
                .filter(MeshObject.class::isInstance)
                .map(MeshObject.class::cast);
    }

    private static Property<Object> along(Node node) {
        return Property.of(node, ScenePackage.Literals.NODE__ALONG);
    }
}
