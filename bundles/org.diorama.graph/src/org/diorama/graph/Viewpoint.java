package org.diorama.graph;

import org.diorama.base.Bounds;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A camera in world space. Unturned, it looks along -Z with +Y up.
 *
 * @param fieldOfView from the bottom of the picture to its top, in degrees
 * @param focus 0 in perspective. An orthographic view is at every depth as large as the field of view is at this one.
 */
public record Viewpoint(Vector3dc position, Quaterniondc orientation, double fieldOfView, double focus) {
    public static final double DEFAULT_FIELD_OF_VIEW = 45;

    /** The field of view of an orthographic view. It is narrow, so that the view starts behind all that it shows. */
    public static final double PARALLEL_FIELD_OF_VIEW = 0.2;

    /** Makes a view in perspective. */
    public Viewpoint(Vector3dc position, Quaterniondc orientation, double fieldOfView) {
        this(position, orientation, fieldOfView, 0);
    }

    public boolean isParallel() {
        return focus > 0;
    }

    /** Returns how many metres the picture spans from its bottom to its top, at a depth. */
    public double heightAt(double depth) {
        return 2 * Math.tan(Math.toRadians(fieldOfView) / 2) * (isParallel() ? focus : depth);
    }

    /** Returns the same lens in another place. */
    public Viewpoint moved(Vector3dc newPosition, Quaterniondc newOrientation) {
        return new Viewpoint(newPosition, newOrientation, fieldOfView, focus);
    }

    /** Gives an orthographic view the size that its lens has at the depth. A perspective stays as it is. */
    public Viewpoint withFocus(double depth) {
        return isParallel() ? new Viewpoint(position, orientation, fieldOfView, depth) : this;
    }

    /**
     * Returns this view with another lens, moved along its line of sight so that what lies at the depth keeps its size.
     *
     * @param degrees {@link #PARALLEL_FIELD_OF_VIEW} for an orthographic view
     */
    public Viewpoint withLens(double degrees, double depth) {
        double wanted = heightAt(depth) / 2 / Math.tan(Math.toRadians(degrees) / 2);
        Vector3d moved = forward().mul(depth - wanted).add(position);
        return new Viewpoint(moved, orientation, degrees, degrees == PARALLEL_FIELD_OF_VIEW ? wanted : 0);
    }

    /** Returns the view of a node with this transform into the world, whose scale does not count. */
    public static Viewpoint of(Matrix4dc transform, double fieldOfView) {
        Quaterniond orientation = new Quaterniond();
        Transforms.decompose(transform, orientation, new Vector3d());
        return new Viewpoint(transform.getTranslation(new Vector3d()), orientation, fieldOfView);
    }

    /** Returns a level view that looks at a target. */
    public static Viewpoint lookingAt(Vector3dc position, Vector3dc target, double fieldOfView) {
        Vector3d back = position.sub(target, new Vector3d());
        double pitch = -Math.atan2(back.y, Math.hypot(back.x, back.z));
        return new Viewpoint(
                position, new Quaterniond().rotationYXZ(Math.atan2(back.x, back.z), pitch, 0), fieldOfView);
    }

    /** Returns a view of the whole of the bounds, from the front right and above. */
    public static Viewpoint framing(Bounds bounds, double aspect) {
        Bounds shown = bounds.isEmpty() ? new Bounds(-3, 0, -3, 3, 1, 3) : bounds;
        Vector3d back = new Vector3d(0.45, 0.55, 1).normalize();
        return lookingAt(back, new Vector3d(), DEFAULT_FIELD_OF_VIEW).framed(shown, aspect);
    }

    /** Returns this view, moved but not turned, so that it looks at the centre of the bounds and shows all of them. */
    public Viewpoint framed(Bounds bounds, double aspect) {
        double tanY = Math.tan(Math.toRadians(fieldOfView) / 2) / 1.1;
        Vector3d half = bounds.size().mul(0.5);
        double distance = 0.01;
        for (int i = 0; i < 8; i++) {
            Vector3d corner = new Vector3d(half).mul((i & 1) * 2 - 1, (i & 2) - 1, (i & 4) / 2 - 1);
            orientation.transformInverse(corner);
            double needed = Math.max(Math.abs(corner.x) / aspect, Math.abs(corner.y)) / tanY;
            distance = Math.max(distance, corner.z + needed);
        }
        return moved(bounds.centre().fma(-distance, forward()), orientation).withFocus(distance);
    }

    public Vector3d forward() {
        return orientation.transform(new Vector3d(0, 0, -1));
    }

    /** Returns the ray through a point of a picture, in pixels from its top left corner. */
    public Ray ray(double x, double y, int width, int height) {
        Vector3d aside = new Vector3d(x - width / 2.0, height / 2.0 - y, 0).mul(heightAt(1) / height);
        return isParallel()
                ? new Ray(orientation.transform(aside).add(position), forward())
                : new Ray(position, orientation.transform(aside.sub(0, 0, 1)).normalize());
    }

    /** Returns the pixel at which a world point shows, and as z its depth, which is negative behind the camera. */
    public Vector3d project(Vector3dc point, int width, int height) {
        Vector3d local = orientation.transformInverse(point.sub(position, new Vector3d()));
        double perMetre = height / heightAt(-local.z);
        return new Vector3d(width / 2.0 + local.x * perMetre, height / 2.0 - local.y * perMetre, -local.z);
    }
}
