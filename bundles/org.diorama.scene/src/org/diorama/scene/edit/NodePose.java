package org.diorama.scene.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.diorama.animation.Angles;
import org.diorama.animation.keys.Turns;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.model.scene.Node;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A node's position, rotation and scale, which can be changed by amounts in world space. Numbers that a change does not
 * concern stay as they were typed.
 *
 * @param parent the transform from the parent's space to the world's
 */
public record NodePose(Matrix4dc parent, Vec3 position, Vec3 rotation, Vec3 scale) {
    /** Returns the node's pose in the given spaces, which may be those of a time. */
    public static NodePose of(Node node, NodeSpace space) {
        LocalTransform local = space.local(node);
        return new NodePose(space.above(node), local.position(), local.rotation(), local.scale());
    }

    /** Hands over the pose of each of the nodes that {@link #isMovable can be moved}. Siblings share their parent's. */
    public static void ofMovable(List<Node> nodes, NodeSpace space, BiConsumer<Node, NodePose> receiver) {
        Map<Object, Optional<Matrix4dc>> parents = new HashMap<>();
        for (Node node : nodes) {
            LocalTransform local = space.local(node);
            parents.computeIfAbsent(
                            NodeSpace.isCarried(node) ? node.getId() : node.eContainer(),
                            parent -> Optional.of(of(node, space))
                                    .filter(NodePose::isMovable)
                                    .map(NodePose::parent))
                    .ifPresent(parent -> receiver.accept(
                            node, new NodePose(parent, local.position(), local.rotation(), local.scale())));
        }
    }

    public void write(Node node) {
        node.setPosition(position);
        // A node that looks at another shows a rotation that is not its own.
        if (node.getLooksAt() == null) {
            node.setRotation(rotation);
        }
        node.setScale(scale);
    }

    /**
     * Whether the node can be moved. Under a parent that is scaled flat, it cannot reach a given place in the world.
     */
    public boolean isMovable() {
        return fromWorld().isFinite();
    }

    /** Returns the node's origin in world space. */
    public Vector3d origin() {
        return parent.transformPosition(new Vector3d(position.x(), position.y(), position.z()));
    }

    NodePose movedTo(Vector3dc world) {
        if (world.distance(origin()) < 1e-9) {
            return this;
        }
        Vector3d local = fromWorld().transformPosition(new Vector3d(world));
        return new NodePose(parent, tidy(local.x, local.y, local.z), rotation, scale);
    }

    public NodePose turned(Vector3dc axis, double radians) {
        if (radians == 0) {
            return this;
        }
        Vector3d local = fromWorld().transformDirection(new Vector3d(axis)).normalize();
        Quaterniond turn = new Quaterniond()
                .fromAxisAngleRad(local, radians * Math.signum(parent.determinant3x3()))
                .mul(Angles.toQuaternion(rotation));
        Matrix3d matrix = new Matrix3d().rotation(turn);
        // Pitched straight up or down, yaw and roll are the same turn, and yaw takes all of it.
        Vec3 degrees = Math.hypot(matrix.m20, matrix.m22) < 1e-6
                ? new Vec3(-90 * Math.signum(matrix.m21), Math.toDegrees(Math.atan2(-matrix.m02, matrix.m00)), 0)
                : Angles.fromQuaternion(turn);
        degrees = Turns.nearest(degrees, rotation);
        return new NodePose(parent, position, tidy(degrees.x(), degrees.y(), degrees.z()), scale);
    }

    NodePose scaled(double factor) {
        return new NodePose(
                parent, position, rotation, tidy(scale.x() * factor, scale.y() * factor, scale.z() * factor));
    }

    /** Stretches along whichever of the node's own axes is nearest to the given one, since a node cannot shear. */
    NodePose stretched(Vector3dc axis, double factor) {
        Vector3d inParent = fromWorld().transformDirection(new Vector3d(axis));
        int nearest = Angles.toQuaternion(rotation).transformInverse(inParent).maxComponent();
        return new NodePose(
                parent, position, rotation, scale.with(nearest, NodeSpace.rounded(scale.get(nearest) * factor)));
    }

    private Matrix4d fromWorld() {
        return parent.invertAffine(new Matrix4d());
    }

    private static Vec3 tidy(double x, double y, double z) {
        return NodeSpace.rounded(new Vec3(x, y, z));
    }
}
