package org.diorama.scene.edit;

import org.diorama.base.Numbers;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A move, turn or stretch in world space, as a drag of a handle makes it. Axes are of unit length. */
public sealed interface TransformChange {
    NodePose apply(NodePose pose);

    /** Returns the size of the change, for the user to read during the drag. */
    String amount();

    record Move(Vector3dc offset) implements TransformChange {
        @Override
        public NodePose apply(NodePose pose) {
            return pose.movedTo(pose.origin().add(offset));
        }

        @Override
        public String amount() {
            return Numbers.rounded(offset.length(), 3) + " m";
        }
    }

    record Turn(Vector3dc centre, Vector3dc axis, double radians) implements TransformChange {
        @Override
        public NodePose apply(NodePose pose) {
            Vector3d arm = pose.origin().sub(centre).rotateAxis(radians, axis.x(), axis.y(), axis.z());
            return pose.movedTo(arm.add(centre)).turned(axis, radians);
        }

        @Override
        public String amount() {
            return Numbers.rounded(Math.toDegrees(radians), 1) + "°";
        }
    }

    /** A turn about a point, and then a move. */
    record Put(Vector3dc centre, Quaterniondc turn, Vector3dc offset) implements TransformChange {
        @Override
        public NodePose apply(NodePose pose) {
            Vector3d axis = new Vector3d(turn.x(), turn.y(), turn.z());
            double radians = 2 * Math.atan2(axis.length(), turn.w());
            NodePose turned = axis.length() < 1e-9 ? pose : new Turn(centre, axis.normalize(), radians).apply(pose);
            return new Move(offset).apply(turned);
        }

        @Override
        public String amount() {
            return new Move(offset).amount();
        }

        public Matrix4d matrix() {
            return new Matrix4d().translation(offset).rotateAround(turn, centre.x(), centre.y(), centre.z());
        }
    }

    /** @param axis null to scale evenly */
    record Stretch(Vector3dc centre, @Nullable Vector3dc axis, double factor) implements TransformChange {
        @Override
        public NodePose apply(NodePose pose) {
            Vector3dc along = axis;
            Vector3d arm = pose.origin().sub(centre);
            if (along == null) {
                return pose.movedTo(arm.mul(factor).add(centre)).scaled(factor);
            }
            return pose.movedTo(arm.fma((factor - 1) * arm.dot(along), along).add(centre))
                    .stretched(along, factor);
        }

        @Override
        public String amount() {
            return "× " + Numbers.rounded(factor, 3);
        }
    }
}
