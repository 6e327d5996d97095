package org.diorama.render.internal.pass;

import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.graph.Viewpoint;
import org.diorama.render.internal.gl.Program;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL41C;

/**
 * Where a pass looks from. The GPU sees positions only relative to it, so floats stay exact far from the origin.
 *
 * @param toClip from camera-relative space
 * @param toRay from (x, y, 1) in clip space to the camera-relative point one metre deep
 * @param far where an orthographic view ends; 0 for any other
 * @param focus as in a {@link Viewpoint}
 * @param mirrorLevel the height of the water that the pass is seen in, or NaN
 * @param pixels the height of the picture that levels of detail must suit, or 0 if that is not yet known
 * @param windTime the scene's time, or NaN for a pass in which plants stand still
 */
public record PassCamera(
        Vector3dc position,
        Matrix4dc toClip,
        Matrix3d toRay,
        double near,
        double far,
        double focus,
        double mirrorLevel,
        double pixels,
        double windTime) {
    /** A mirror image has half the pixels, and waves blur it. */
    private static final double MIRRORED_DETAIL = 0.25;

    /** Returns a perspective camera whose depth is near / distance, with no far plane. */
    public static PassCamera of(Viewpoint viewpoint, double aspect, double near) {
        double up = 2 / viewpoint.heightAt(1);
        Matrix4d projection = new Matrix4d(up / aspect, 0, 0, 0, 0, up, 0, 0, 0, 0, 0, -1, 0, 0, near, 0);
        return of(viewpoint, aspect, projection, near, 0);
    }

    /** Returns an orthographic camera whose depth falls evenly from 1 at the viewpoint to 0 at the far plane. */
    public static PassCamera orthographic(Viewpoint viewpoint, double aspect, double far) {
        double up = 2 / viewpoint.heightAt(1);
        Matrix4d projection = new Matrix4d(up / aspect, 0, 0, 0, 0, up, 0, 0, 0, 0, 1 / far, 0, 0, 0, 1, 1);
        return of(viewpoint, aspect, projection, 1, far);
    }

    private static PassCamera of(Viewpoint viewpoint, double aspect, Matrix4d projection, double near, double far) {
        double tan = Math.tan(Math.toRadians(viewpoint.fieldOfView()) / 2);
        Quaterniond turn = new Quaterniond(viewpoint.orientation()).normalize();
        return new PassCamera(
                viewpoint.position(),
                projection.mul(new Matrix4d().rotation(turn).transpose()),
                new Matrix3d().rotation(turn).scale(tan * aspect, tan, -1),
                near,
                far,
                viewpoint.focus(),
                Double.NaN,
                0,
                Double.NaN);
    }

    /** Returns the view of a light or of the voxels, from its transform of camera-relative space. */
    public static PassCamera parallel(Vector3dc position, Matrix4dc toClip) {
        return new PassCamera(position, toClip, new Matrix3d(), 0, 0, 0, Double.NaN, 0, Double.NaN);
    }

    /** Returns a perspective camera whose image is moved within the picture, which is 2 wide and 2 high. */
    public PassCamera shifted(double x, double y) {
        return new PassCamera(
                position,
                new Matrix4d().translation(x, y, 0).mul(toClip),
                toRay.mul(new Matrix3d().m20(-x).m21(-y), new Matrix3d()),
                near,
                far,
                focus,
                mirrorLevel,
                pixels,
                windTime);
    }

    public PassCamera seeing(double otherPixels, double otherWindTime) {
        return new PassCamera(position, toClip, toRay, near, far, focus, mirrorLevel, otherPixels, otherWindTime);
    }

    /** Returns the camera that sees, at each pixel, what level water reflects there. */
    public PassCamera mirrored(double level) {
        return new PassCamera(
                new Vector3d(position.x(), 2 * level - position.y(), position.z()),
                new Matrix4d(toClip).mul(new Matrix4d().scaling(1, -1, 1)),
                new Matrix3d().scaling(1, -1, 1).mul(toRay),
                near,
                far,
                focus,
                level,
                pixels * MIRRORED_DETAIL,
                windTime);
    }

    /** Returns whether this is the camera of an orthographic view. */
    public boolean isParallel() {
        return focus > 0;
    }

    /** Returns the camera-relative point that lies at a depth behind a place in clip space. */
    public Vector3d pointAt(double x, double y, double depth) {
        double spread = isParallel() ? focus : depth;
        return toRay.transform(new Vector3d(x * spread, y * spread, depth));
    }

    public boolean isMirrored() {
        return !Double.isNaN(mirrorLevel);
    }

    /**
     * Returns the way to the viewer if that is the same everywhere, as it is for the sun and in an orthographic view.
     */
    public Optional<Vector3d> commonWayToViewer() {
        if (toClip.m03() != 0 || toClip.m13() != 0 || toClip.m23() != 0) {
            return Optional.empty();
        }
        Vector3d across = new Vector3d(toClip.m00(), toClip.m10(), toClip.m20());
        return Optional.of(across.cross(toClip.m01(), toClip.m11(), toClip.m21())
                .normalize()
                .mul(isMirrored() ? -1 : 1));
    }

    /** Returns the pixels that a metre spans: in perspective, at a distance of one metre. */
    public double pixelsPerMetre() {
        return pixels / 2 * Vector3d.length(toClip.m01(), toClip.m11(), toClip.m21());
    }

    /** Returns the focal length, in heights of the picture. */
    public double focalLength() {
        return 0.5 / toRay.getColumn(1, new Vector3d()).length();
    }

    /** Returns the transform from an object's own space to camera-relative space. */
    public Matrix4d relative(Matrix4dc transform) {
        return new Matrix4d().translation(position.negate(new Vector3d())).mul(transform);
    }

    /** Returns whether any of a box in world space may show. */
    public boolean sees(Bounds box) {
        for (int side = 0; side < 4; side++) {
            double sign = side % 2 * 2 - 1;
            double x = toClip.m03() + sign * toClip.get(0, side / 2);
            double y = toClip.m13() + sign * toClip.get(1, side / 2);
            double z = toClip.m23() + sign * toClip.get(2, side / 2);
            double inside = x * ((x > 0 ? box.maxX() : box.minX()) - position.x())
                    + y * ((y > 0 ? box.maxY() : box.minY()) - position.y())
                    + z * ((z > 0 ? box.maxZ() : box.minZ()) - position.z());
            if (inside + toClip.m33() + sign * toClip.get(3, side / 2) < 0) {
                return false;
            }
        }
        return !box.isEmpty() && !(box.maxY() < mirrorLevel);
    }

    /** Returns the distance from a point to the nearest point of a box. */
    public static double distance(Vector3dc point, Bounds box) {
        return Vector3d.length(
                Math.max(0, Math.max(box.minX() - point.x(), point.x() - box.maxX())),
                Math.max(0, Math.max(box.minY() - point.y(), point.y() - box.maxY())),
                Math.max(0, Math.max(box.minZ() - point.z(), point.z() - box.maxZ())));
    }

    /** Tells OpenGL the winding of an object's front faces. */
    public void setWinding(boolean objectIsMirrored) {
        GL41C.glFrontFace(objectIsMirrored == isMirrored() ? GL41C.GL_CCW : GL41C.GL_CW);
    }

    /** Sets the uniforms of camera.glsl. */
    public Program apply(Program program) {
        return program.set("toClip", toClip)
                .set("toRay", toRay)
                .set("focus", focus)
                .set("cameraPosition", position)
                .set("mirrorLevel", isMirrored() ? mirrorLevel - position.y() : -1e20);
    }
}
