package org.diorama.scene.ui.handles;

import org.diorama.base.Numbers;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a drag does, in world space. Axes are of unit length. */
sealed interface Change {
    Pose apply(Pose pose);

    /** For the user to read during the drag. */
    String amount();

    record Move(Vector3dc offset) implements Change {
        @Override
        public Pose apply(Pose pose) {
            return pose.movedTo(pose.origin().add(offset));
        }

        @Override
        public String amount() {
            return Numbers.rounded(offset.length(), 3) + " m";
        }
    }

    record Turn(Vector3dc centre, Vector3dc axis, double radians) implements Change {
        @Override
        public Pose apply(Pose pose) {
            Vector3d arm = pose.origin().sub(centre).rotateAxis(radians, axis.x(), axis.y(), axis.z());
            return pose.movedTo(arm.add(centre)).turned(axis, radians);
        }

        @Override
        public String amount() {
            return Numbers.rounded(Math.toDegrees(radians), 1) + "°";
        }
    }

    /** @param axis null to scale evenly */
    record Stretch(Vector3dc centre, @Nullable Vector3dc axis, double factor) implements Change {
        @Override
        public Pose apply(Pose pose) {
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
