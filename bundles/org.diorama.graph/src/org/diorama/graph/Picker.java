package org.diorama.graph;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Finds what is drawn along a ray. Like the eye, it passes through back faces and holes. Not for the UI thread. */
public final class Picker implements SceneObject.Visitor<Optional<RayHit>, RuntimeException> {
    private final Ray ray;
    private final double time;
    private double nearest = Double.POSITIVE_INFINITY;
    /** The normal of the surface that was last met, of any length and on either side. */
    private final Vector3d normal = new Vector3d();

    private Picker(Ray ray, double time) {
        this.ray = ray;
        this.time = time;
    }

    /** @param time in seconds, at which the scene's keys and animators are taken */
    public static Optional<RayHit> pick(SceneGraph scene, double time, Ray ray) {
        return pick(scene, time, ray, object -> true);
    }

    /** Finds what can be stood on, which leaves out instances that have leaves. */
    public static Optional<RayHit> pickFloor(SceneGraph scene, double time, Ray ray) {
        return pick(
                scene,
                time,
                ray,
                object -> !(object instanceof AnimatedObject plants
                        && plants.mesh().hasFoliage()));
    }

    /** Finds the highest terrain at a place on the map. It costs one ray for each terrain, so any thread may ask. */
    public static Optional<RayHit> pickTerrain(SceneGraph scene, double x, double z) {
        SceneGraph terrains = SceneGraph.of(scene.terrains());
        return scene.terrains().isEmpty()
                ? Optional.empty()
                : pick(terrains, 0, new Ray(new Vector3d(x, terrains.bounds().maxY() + 1, z), new Vector3d(0, -1, 0)));
    }

    private static Optional<RayHit> pick(SceneGraph scene, double time, Ray ray, Predicate<SceneObject> counts) {
        Picker picker = new Picker(ray, time);
        Optional<RayHit> hit = Optional.empty();
        for (SceneObject object : scene.at(time).objects()) {
            // The bounds of what effectors move are only an estimate.
            boolean isMoving =
                    object instanceof AnimatedObject pieces && pieces.motion().duration() > 0;
            Optional<RayHit> nearer = counts.test(object) && (isMoving || picker.mayReach(object.bounds()))
                    ? object.accept(picker)
                    : Optional.empty();
            hit = nearer.isPresent() ? nearer : hit;
        }
        return hit;
    }

    @Override
    public Optional<RayHit> mesh(MeshObject object) {
        return ifNearer(object, 0, distance(object.mesh(), object.transform()));
    }

    @Override
    public Optional<RayHit> instances(AnimatedObject object) {
        Transforms pose = new Transforms(object.motion().count());
        object.pose(time, pose);
        List<MeshAsset> meshes = object.meshes();
        List<Bounds> boxes = meshes.stream().map(MeshAsset::bounds).toList();
        Matrix4d matrix = new Matrix4d();
        Optional<RayHit> hit = Optional.empty();
        Ray own = object.transform().determinant3x3() == 0 ? null : ray.into(object.transform());
        double reach = object.mesh().bounds().reach();
        for (int i = 0; i < pose.count(); i++) {
            if (own != null && misses(own, pose, i, reach)) {
                continue;
            }
            object.transform().mul(pose.matrix(i, matrix), matrix);
            int mesh = object.assortment().meshOf(i);
            if (mayReach(boxes.get(mesh).transformed(matrix))) {
                Optional<RayHit> nearer = ifNearer(object, i, distance(meshes.get(mesh), matrix));
                hit = nearer.isPresent() ? nearer : hit;
            }
        }
        return hit;
    }

    @Override
    public Optional<RayHit> terrain(TerrainObject object) {
        if (object.transform().determinant3x3() == 0) {
            return Optional.empty();
        }
        Ray local = ray.into(object.transform());
        double distance = object.terrain().intersect(local.origin(), local.direction());
        if (distance < nearest) {
            Vector3d at = local.at(distance);
            object.transform()
                    .normal(new Matrix3d())
                    .transform(object.terrain().heights().normalAt(at.x, at.z), normal);
        }
        return ifNearer(object, 0, distance);
    }

    /** Returns a hit if it is the nearest so far. */
    private Optional<RayHit> ifNearer(SceneObject object, int instance, double distance) {
        if (!(distance < nearest)) {
            return Optional.empty();
        }
        nearest = distance;
        Vector3d facing = normal.normalize(normal.dot(ray.direction()) > 0 ? -1 : 1, new Vector3d());
        return Optional.of(new RayHit(object.id(), instance, distance, ray.at(distance), facing));
    }

    /**
     * Whether a ray passes an instance's origin by more than its mesh reaches. That is quick to tell among millions.
     */
    private static boolean misses(Ray ray, Transforms pose, int instance, double reach) {
        float[][] planes = pose.planes();
        double scale = 0;
        double along = 0;
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double offset = planes[axis][instance] - ray.origin().get(axis);
            along += offset * ray.direction().get(axis);
            squared += offset * offset;
            scale = Math.max(scale, Math.abs(planes[Transforms.SCALE + axis][instance]));
        }
        return squared * (1 - 1e-9) - along * along / ray.direction().lengthSquared() > Math.pow(reach * scale, 2);
    }

    /** Whether the ray enters the box before the nearest hit so far. */
    private boolean mayReach(Bounds box) {
        Bounds loose = box.grown(1e-6 * box.reach());
        double[] low = {loose.minX(), loose.minY(), loose.minZ()};
        double[] high = {loose.maxX(), loose.maxY(), loose.maxZ()};
        double enter = 0;
        double leave = nearest;
        for (int axis = 0; axis < 3; axis++) {
            double a = (low[axis] - ray.origin().get(axis)) / ray.direction().get(axis);
            double b = (high[axis] - ray.origin().get(axis)) / ray.direction().get(axis);
            enter = Math.max(enter, Math.min(a, b));
            leave = Math.min(leave, Math.max(a, b));
        }
        return !(enter > leave);
    }

    /** Intersects triangles as Moeller and Trumbore (1997) do, but in world axes: a flat mesh has no inverse. */
    private double distance(MeshAsset asset, Matrix4dc toWorld) {
        // Measured from the ray's origin, so that edges stay tight however far that is from the world's.
        Matrix4d transform =
                new Matrix4d().translation(ray.origin().negate(new Vector3d())).mul(toWorld);
        double outward = transform.determinant3x3() < 0 ? -1 : 1;
        double least = Double.POSITIVE_INFINITY;
        Vector3d origin = new Vector3d();
        Vector3d second = new Vector3d();
        Vector3d third = new Vector3d();
        Vector3d across = new Vector3d();
        for (MeshAsset.Part part : asset.parts()) {
            TriangleMesh mesh = part.mesh();
            int[] corners = mesh.indices();
            for (int i = 0; i < corners.length; i += 3) {
                transform.transformPosition(mesh.position(corners[i], origin));
                transform
                        .transformPosition(mesh.position(corners[i + 1], second))
                        .sub(origin);
                transform
                        .transformPosition(mesh.position(corners[i + 2], third))
                        .sub(origin);
                double facing = second.dot(ray.direction().cross(third, across));
                double u = origin.negate().dot(across) / facing;
                double v = ray.direction().dot(origin.cross(second, across)) / facing;
                double distance = third.dot(across) / facing;
                boolean seen = facing * outward > 0 || part.material().doubleSided();
                boolean inside = u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9;
                if (seen && inside && distance > 0 && distance < least && part.isSolid(i, u, v)) {
                    least = distance;
                    second.cross(third, normal);
                }
            }
        }
        return least;
    }
}
