package org.diorama.assets;

import org.diorama.base.Vec3;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A continuous texture: one that is cast along the nearest axis onto each triangle, where it rests. Directions are
 * those of the built-in box, and shaders/mesh_projection.glsl does the same.
 *
 * @param offset moves the texture, in metres
 * @param scale stretches it
 */
public record Projection(Vec3 offset, Vec3 scale) {
    /** One of the six directions from which the texture is cast. */
    public enum Side {
        RIGHT(0, 0, -1, 0, -1, 0),
        LEFT(0, 0, 1, 0, -1, 0),
        TOP(1, 0, 0, 0, 0, 1),
        BOTTOM(1, 0, 0, 0, 0, -1),
        FRONT(1, 0, 0, 0, -1, 0),
        BACK(-1, 0, 0, 0, -1, 0);

        private final Vector3dc across;
        private final Vector3dc down;

        Side(int acrossX, int acrossY, int acrossZ, int downX, int downY, int downZ) {
            across = new Vector3d(acrossX, acrossY, acrossZ);
            down = new Vector3d(downX, downY, downZ);
        }

        /**
         * Returns the side that a normal faces. The uneven weights keep rounding from deciding about a face at 45
         * degrees.
         */
        public static Side facing(Vector3dc normal) {
            double x = Math.abs(normal.x());
            double y = 1.02 * Math.abs(normal.y());
            double z = 1.01 * Math.abs(normal.z());
            if (y >= Math.max(x, z)) {
                return normal.y() < 0 ? BOTTOM : TOP;
            }
            return z >= x ? (normal.z() < 0 ? BACK : FRONT) : (normal.x() < 0 ? LEFT : RIGHT);
        }

        /** Returns the direction in which U grows. */
        public Vector3dc across() {
            return across;
        }
    }

    public Vector2d uv(Vector3dc restingPlace, Side side) {
        Vector3d place = restingPlace
                .sub(offset.x(), offset.y(), offset.z(), new Vector3d())
                .div(scale.x(), scale.y(), scale.z());
        return new Vector2d(place.dot(side.across), place.dot(side.down));
    }
}
