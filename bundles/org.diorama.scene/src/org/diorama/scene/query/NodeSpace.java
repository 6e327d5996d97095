package org.diorama.scene.query;

import java.util.Optional;
import java.util.function.Function;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.Features;
import org.diorama.model.scene.Node;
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

    /** @param transforms says where each node stands in its parent */
    public NodeSpace(Function<Node, LocalTransform> transforms) {
        this.transforms = transforms;
    }

    public LocalTransform local(Node node) {
        return transforms.apply(node);
    }

    /** Returns the transform from a node's own space to the world's. For anything but a node it is the identity. */
    public Matrix4d toWorld(@Nullable EObject node) {
        return toAncestor(node, null);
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
        Matrix4d local = toWorld(node.eContainer()).invertAffine().mul(world);
        return local.isFinite()
                ? Optional.of(LocalTransform.of(local, local(node).rotation()))
                : Optional.empty();
    }

    /** Whether a node's transform has any effect, which that of the sun has not. */
    public static boolean hasPlace(Node node) {
        return !Features.isIgnoredBy(node.eClass(), ScenePackage.Literals.NODE__POSITION);
    }

    /** Whether a terrain decides a node's height, and not its position. */
    public static boolean staysOnGround(Node node) {
        return node.isOnGround() && Features.applies(node, ScenePackage.Literals.NODE__ON_GROUND);
    }

    /** Returns these spaces with the nodes that stay on the ground at the heights that a compiled scene gives them. */
    public NodeSpace groundedAs(SceneGraph compiled, double time) {
        return new NodeSpace(node -> {
            LocalTransform own = local(node);
            return (staysOnGround(node) ? compiled.node(node.getId()) : Optional.<SceneNode>empty())
                    .map(found -> new LocalTransform(
                            own.position()
                                    .with(1, found.localAt(time).position().y()),
                            own.rotation(),
                            own.scale()))
                    .orElse(own);
        });
    }

    /** Sets a node's position, rotation and scale so that it has the given place in the world. */
    public static void place(Node node, Matrix4dc world) {
        UNKEYED.localFor(node, world).ifPresent(local -> {
            node.setPosition(rounded(local.position()));
            node.setRotation(rounded(local.rotation()));
            node.setScale(rounded(local.scale()));
        });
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
