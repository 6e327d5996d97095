package org.diorama.level;

import com.jme3.bullet.CollisionSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.util.BufferUtils;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Hands a level's colliders to Bullet as static bodies, through the library's API alone. */
public final class BulletLevel {
    /** Bullet rounds edges by a margin, which is 4 cm unless it is told otherwise. */
    private static final float MARGIN = 1e-3f;

    private BulletLevel() {}

    /** Each body's user object is its {@link PlacedCollider}. */
    public static void addTo(CollisionSpace space, Collision collision) {
        for (PlacedCollider placed : collision.colliders()) {
            Matrix4dc transform = placed.transform();
            Quaterniond turn = new Quaterniond();
            CollisionShape shape;
            if (placed.shape().kind() == ColliderShape.Kind.CAPSULE || isSquareBox(placed)) {
                Vector3f half = vector(
                        transform.getScale(new Vector3d()).mul(placed.shape().halfSize()));
                // These shapes are symmetric, so a mirror can be left out.
                transform
                        .scale(Math.signum(transform.determinant3x3()), 1, 1, new Matrix4d())
                        .getUnnormalizedRotation(turn);
                shape = placed.shape().kind() == ColliderShape.Kind.BOX
                        ? new BoxCollisionShape(half)
                        : new CapsuleCollisionShape(half.x, Math.max(0, 2 * (half.y - half.x)));
            } else {
                shape = baked(placed.shape(), transform);
            }
            if (!(shape instanceof CapsuleCollisionShape)) {
                shape.setMargin(MARGIN);
            }
            PhysicsRigidBody body = new PhysicsRigidBody(shape, 0);
            body.setPhysicsLocation(vector(transform.getTranslation(new Vector3d())));
            body.setPhysicsRotation(new Quaternion((float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w));
            body.setUserObject(placed);
            space.addCollisionObject(body);
        }
    }

    public static Vector3f vector(Vector3dc vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    /** A box that is turned within a stretched parent is sheared. */
    private static boolean isSquareBox(PlacedCollider placed) {
        Matrix4dc transform = placed.transform();
        Vector3d scale = transform.getScale(new Vector3d());
        return placed.shape().kind() == ColliderShape.Kind.BOX
                && Math.abs(transform.determinant3x3()) > (1 - 1e-9) * scale.x * scale.y * scale.z;
    }

    private static CollisionShape baked(ColliderShape shape, Matrix4dc transform) {
        float[] points = shape.points();
        for (int at = 0; at < points.length; at += 3) {
            Vector3d point = transform.transformDirection(new Vector3d(points[at], points[at + 1], points[at + 2]));
            for (int axis = 0; axis < 3; axis++) {
                points[at + axis] = (float) point.get(axis);
            }
        }
        return shape.kind() == ColliderShape.Kind.TRIANGLES
                ? new MeshCollisionShape(
                        true,
                        new IndexedMesh(
                                BufferUtils.createFloatBuffer(points), BufferUtils.createIntBuffer(shape.indices())))
                : new HullCollisionShape(points);
    }
}
