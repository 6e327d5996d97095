package org.diorama.scene.query;

import java.util.Optional;
import java.util.function.Function;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.constraint.Riding;
import org.diorama.model.Features;
import org.diorama.model.Overrides;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Pivoted;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Transforms between the spaces of a model's nodes. */
public final class NodeSpace {
    /** Takes each node as it stands without keys. */
    public static final NodeSpace UNKEYED =
            new NodeSpace(node -> new LocalTransform(node.getPosition(), node.getRotation(), node.getScale()));

    private final Function<Node, LocalTransform> transforms;
    private final Function<Node, Optional<Matrix4d>> anchors;

    /** @param transforms says where each node stands in its parent */
    public NodeSpace(Function<Node, LocalTransform> transforms) {
        this(transforms, node -> Optional.empty());
    }

    /** @param anchors gives the transform into the world of what carries a node in place of its parent */
    private NodeSpace(Function<Node, LocalTransform> transforms, Function<Node, Optional<Matrix4d>> anchors) {
        this.transforms = transforms;
        this.anchors = anchors;
    }

    public LocalTransform local(Node node) {
        return transforms.apply(node);
    }

    /** Returns the transform from a node's own space to the world's. For anything but a node it is the identity. */
    public Matrix4d toWorld(@Nullable EObject node) {
        return node instanceof Node own ? local(own).under(above(own)) : new Matrix4d();
    }

    /** Returns the transform into the world from the space in which a node's position, rotation and scale count. */
    public Matrix4d above(Node node) {
        return anchors.apply(node)
                .orElseGet(() ->
                        isNestedPart(node) ? contentToWorld((Node) node.eContainer()) : toWorld(node.eContainer()));
    }

    /** Returns the transform into the world from the space of the mesh or prefab that a node shows. */
    public Matrix4d contentToWorld(Node node) {
        Vec3 pivot = pivot(node);
        return toWorld(node).translate(-pivot.x(), -pivot.y(), -pivot.z());
    }

    /** Returns the point of a node's mesh or prefab that lies at the node's origin. */
    public static Vec3 pivot(Node node) {
        return node instanceof Pivoted pivoted ? pivoted.getPivot() : Vec3.ZERO;
    }

    /** Whether a node is a part of the instance above it, as those of nested instances are in an entered one. */
    private static boolean isNestedPart(Node node) {
        return node.eContainer() instanceof PrefabInstance instance
                && node.getId().startsWith(instance.getId() + Overrides.SEPARATOR);
    }

    /** Returns the transform from one node's space to another's. Moving an ancestor of both changes no bit of it. */
    public Matrix4d between(Node from, Node to) {
        EObject common = commonAncestor(from, to);
        return toAncestor(to, common).invertAffine().mul(toAncestor(from, common));
    }

    /** Returns the lowest object that is or holds both nodes. */
    public static @Nullable EObject commonAncestor(Node one, Node other) {
        EObject common = other;
        while (common instanceof Node && !EcoreUtil.isAncestor(common, one)) {
            common = common.eContainer();
        }
        return common;
    }

    /** Returns the transform that would give a node a place in the world, unless its parent is flat. */
    public Optional<LocalTransform> localFor(Node node, Matrix4dc world) {
        Matrix4d local = above(node).invertAffine().mul(world);
        return local.isFinite()
                ? Optional.of(LocalTransform.of(local, local(node).rotation()))
                : Optional.empty();
    }

    /** Returns these spaces with the roots of another scene under a node. */
    public NodeSpace hosting(Scene guest, Node host) {
        return new NodeSpace(
                transforms,
                node -> anchors.apply(node)
                        .or(() -> node.eContainer() == guest ? Optional.of(contentToWorld(host)) : Optional.empty()));
    }

    /** Whether a node's transform has any effect, which that of the sun has not. */
    public static boolean hasPlace(Node node) {
        return !Features.isIgnoredBy(node.eClass(), ScenePackage.Literals.NODE__POSITION);
    }

    /** Whether a terrain decides a node's height, and not its position. */
    public static boolean staysOnGround(Node node) {
        return node.isOnGround() && Features.applies(node, ScenePackage.Literals.NODE__ON_GROUND);
    }

    /** Whether a node follows a path, rides on a node or looks at one. */
    public static boolean isConstrained(Node node) {
        return (isCarried(node) || node.getLooksAt() != null)
                && Features.applies(node, ScenePackage.Literals.NODE__LOOKS_AT);
    }

    /** Whether a node's transform counts from a path or from another node, in place of its parent. */
    public static boolean isCarried(Node node) {
        return node.getFollows() != null || node.getRidesOn() != null;
    }

    /** Returns the sign of the Z axis that is a node's front. Models face +Z, as glTF has it. */
    public static int front(Node node) {
        return node instanceof Drawn || node instanceof Group ? 1 : -1;
    }

    /** Returns these spaces with what the ground and constraints make of the nodes in a compiled scene. */
    public NodeSpace constrainedAs(SceneGraph compiled, double time) {
        Function<Node, Optional<Matrix4d>> carriers = node -> isCarried(node)
                ? compiled.node(node.getId())
                        .flatMap(found -> found.driver(Riding.class))
                        .map(carried -> carried.anchor().at(time))
                : Optional.empty();
        return new NodeSpace(
                node -> {
                    LocalTransform own = local(node);
                    boolean looks = node.getLooksAt() != null;
                    SceneNode found = staysOnGround(node) || looks
                            ? compiled.node(node.getId()).orElse(null)
                            : null;
                    if (found == null) {
                        return own;
                    }
                    LocalTransform shown = carriers.apply(node)
                            .map(anchor -> anchor.invertAffine().mul(compiled.worldAt(found, time)))
                            .map(local -> LocalTransform.of(local, own.rotation()))
                            .orElseGet(() -> found.localAt(time));
                    return new LocalTransform(
                            staysOnGround(node)
                                    ? own.position().with(1, shown.position().y())
                                    : own.position(),
                            looks ? shown.rotation() : own.rotation(),
                            own.scale());
                },
                carriers);
    }

    /** Sets a node's position, rotation and scale so that it has the given place in the world. */
    public static void place(Node node, Matrix4dc world) {
        // What carries a node stays the same under any parent.
        if (!isCarried(node)) {
            place(node, UNKEYED.above(node), world);
        }
    }

    /** @param above the transform into the world from the space in which they count */
    public static void place(Node node, Matrix4dc above, Matrix4dc world) {
        Matrix4d matrix = above.invertAffine(new Matrix4d()).mul(world);
        if (matrix.isFinite()) {
            LocalTransform local = LocalTransform.of(matrix, node.getRotation());
            node.setPosition(rounded(local.position()));
            node.setRotation(rounded(local.rotation()));
            node.setScale(rounded(local.scale()));
        }
    }

    private Matrix4d toAncestor(@Nullable EObject object, @Nullable EObject ancestor) {
        return object != ancestor && object instanceof Node node
                ? local(node).under(toAncestor(node.eContainer(), ancestor))
                : new Matrix4d();
    }

    /** Keeps rounding noise out of the file. */
    public static Vec3 rounded(Vec3 vector) {
        return new Vec3(rounded(vector.x()), rounded(vector.y()), rounded(vector.z()));
    }

    /** Returns the nearest number that has six decimals. Adding 0 turns -0 into 0. */
    public static double rounded(double value) {
        return Math.rint(value * 1e6) / 1e6 + 0.0;
    }
}
