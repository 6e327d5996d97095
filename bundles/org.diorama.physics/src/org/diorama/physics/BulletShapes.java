package org.diorama.physics;

import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.PlaneCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.math.Plane;
import com.jme3.math.Vector3f;
import com.jme3.util.BufferUtils;
import java.util.Map;
import java.util.WeakHashMap;
import org.diorama.runtime.collision.Collider;
import org.joml.Vector3d;

/** Makes Bullet's shapes. Each lives as long as what it was made from, so a mesh is sorted once for a whole fall. */
final class BulletShapes {
    /** Bullet rounds the edges of a shape by a margin, within which it finds contacts quickly. */
    private static final double MARGIN = 0.02;

    private static final Map<Collider, CollisionShape> MADE = new WeakHashMap<>();

    private BulletShapes() {}

    static synchronized CollisionShape of(Collider shape) {
        return MADE.computeIfAbsent(shape, BulletShapes::make);
    }

    private static CollisionShape make(Collider shape) {
        float margin = (float) (shape instanceof Collider.Convex convex ? Math.min(MARGIN, convex.core() / 8) : 0);
        CollisionShape made;
        if (shape instanceof Collider.Capsule capsule) {
            return capsule.length() == 0
                    ? new SphereCollisionShape((float) capsule.radius())
                    : new CapsuleCollisionShape((float) capsule.radius(), (float) capsule.length());
        } else if (shape instanceof Collider.Box box) {
            made = new BoxCollisionShape(
                    (float) box.half().x(), (float) box.half().y(), (float)
                            box.half().z());
        } else if (shape instanceof Collider.Hull hull) {
            made = new HullCollisionShape(shrunk(hull, margin));
        } else if (shape instanceof Collider.Triangles mesh) {
            IndexedMesh indexed = new IndexedMesh(
                    BufferUtils.createFloatBuffer(mesh.points()), BufferUtils.createIntBuffer(mesh.indices()));
            made = new MeshCollisionShape(
                    mesh.indices().length / 3 < MeshCollisionShape.maxTrianglesInAnySubmesh, indexed);
            margin = 1e-3f;
        } else {
            return new PlaneCollisionShape(new Plane(new Vector3f(0, 1, 0), 0));
        }
        made.setMargin(margin);
        return made;
    }

    /** A hull's margin lies outside it, so its corners move inwards by about as much. */
    private static float[] shrunk(Collider.Hull hull, float margin) {
        float[] points = hull.points().clone();
        for (int i = 0; i < points.length; i += 3) {
            double factor = Math.max(0.5, 1 - 1.5 * margin / Vector3d.length(points[i], points[i + 1], points[i + 2]));
            for (int axis = 0; axis < 3; axis++) {
                points[i + axis] *= (float) factor;
            }
        }
        return points;
    }
}
