package org.diorama.scene.query;

import java.util.Map;
import org.diorama.animation.Angles;
import org.diorama.animation.keys.Turns;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.graph.keys.KeyedNode;
import org.diorama.model.Features;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Transforms between the spaces of a model's nodes. */
public final class NodeSpace {
    private NodeSpace() {}

    /** From a node's own space to the world's. For anything but a node it is the identity. */
    public static Matrix4d toWorld(@Nullable EObject node) {
        return below(node, null, Map.of(), 0);
    }

    /** From one node's space to another's. Moving an ancestor of both changes no bit of it. */
    public static Matrix4d between(Node from, Node to) {
        return between(from, to, Map.of(), 0);
    }

    /** The same at a time, given the nodes that keys move by their ids. */
    public static Matrix4d between(Node from, Node to, Map<String, KeyedNode> moved, double time) {
        EObject common = to;
        while (common instanceof Node && !EcoreUtil.isAncestor(common, from)) {
            common = common.eContainer();
        }
        return below(to, common, moved, time).invertAffine().mul(below(from, common, moved, time));
    }

    /** False for such nodes as the sun, whose transform has no effect. */
    public static boolean hasPlace(Node node) {
        return !Features.isIgnoredBy(node.eClass(), ScenePackage.Literals.NODE__POSITION);
    }

    /** Sets a node's position, rotation and scale so that it has the given place in the world. */
    public static void place(Node node, Matrix4dc world) {
        Matrix4d local = toWorld(node.eContainer()).invertAffine().mul(world);
        if (local.isFinite()) {
            Quaterniond rotation = new Quaterniond();
            Vector3d scale = new Vector3d();
            Transforms.decompose(local, rotation, scale);
            Vec3 degrees = Turns.nearest(Angles.fromQuaternion(rotation), node.getRotation());
            node.setPosition(tidy(local.m30(), local.m31(), local.m32()));
            node.setRotation(tidy(degrees.x(), degrees.y(), degrees.z()));
            node.setScale(tidy(scale.x, scale.y, scale.z));
        }
    }

    private static Matrix4d below(
            @Nullable EObject object, @Nullable EObject ancestor, Map<String, KeyedNode> moved, double time) {
        if (object == ancestor || !(object instanceof Node node)) {
            return new Matrix4d();
        }
        Matrix4d outer = below(node.eContainer(), ancestor, moved, time);
        KeyedNode curves = moved.isEmpty() ? null : moved.get(node.getId());
        if (curves != null && curves.keyed()) {
            return curves.appendTo(outer, time);
        }
        Vec3 position = node.getPosition();
        Vec3 scale = node.getScale();
        return outer.translate(position.x(), position.y(), position.z())
                .rotate(Angles.toQuaternion(node.getRotation()))
                .scale(scale.x(), scale.y(), scale.z());
    }

    /** Keeps rounding noise out of the file. */
    private static Vec3 tidy(double x, double y, double z) {
        return Vec3.valueOf(Numbers.rounded(x, 6) + " " + Numbers.rounded(y, 6) + " " + Numbers.rounded(z, 6));
    }
}
