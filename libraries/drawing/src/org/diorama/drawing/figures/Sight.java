package org.diorama.drawing.figures;

import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What a camera or a shadow map sees, and how finely. */
public final class Sight {
    private final Matrix4fc toClip;
    private final FrustumIntersection frustum;
    private final Vector3fc eye;
    private final float pixelsPerUnit;
    private final boolean isPerspective;

    private Sight(Matrix4fc toClip, Vector3fc eye, float pixelsPerUnit, boolean isPerspective) {
        this.toClip = toClip;
        this.eye = eye;
        this.pixelsPerUnit = pixelsPerUnit;
        this.isPerspective = isPerspective;
        frustum = new FrustumIntersection(toClip);
    }

    /** @param height of the picture, in pixels */
    public static Sight of(Matrix4fc toView, Matrix4fc projection, int height) {
        return new Sight(
                projection.mul(toView, new Matrix4f()),
                toView.originAffine(new Vector3f()),
                Math.abs(projection.m11()) * height / 2,
                projection.m33() == 0);
    }

    /** Returns whether it may see any of a box in a space of its own. */
    public boolean sees(Bounds box, Matrix4fc toWorld) {
        Vector3f least = new Vector3f((float) box.minX(), (float) box.minY(), (float) box.minZ());
        Vector3f most = new Vector3f((float) box.maxX(), (float) box.maxY(), (float) box.maxZ());
        toWorld.transformAab(least, most, least, most);
        return !box.isEmpty() && frustum.testAab(least, most);
    }

    /** Returns the same sight in a node's own space. */
    Sight within(Matrix4fc toWorld) {
        Vector3f scale = toWorld.getScale(new Vector3f());
        float stretch = scale.get(scale.maxComponent()) / (isPerspective ? scale.get(scale.minComponent()) : 1);
        return new Sight(
                toClip.mul(toWorld, new Matrix4f()),
                toWorld.invertAffine(new Matrix4f()).transformPosition(eye, new Vector3f()),
                pixelsPerUnit * stretch,
                isPerspective);
    }

    Vector3fc eye() {
        return eye;
    }

    /** Returns {@link FrustumIntersection#INSIDE}, {@link FrustumIntersection#INTERSECT}, or a plane's index from 0. */
    int meets(Bounds box) {
        return frustum.intersectAab(
                (float) box.minX(),
                (float) box.minY(),
                (float) box.minZ(),
                (float) box.maxX(),
                (float) box.maxY(),
                (float) box.maxZ());
    }

    boolean sees(float x, float y, float z, float radius) {
        return frustum.testSphere(x, y, z, radius);
    }

    double distanceTo(Bounds box) {
        return Vector3d.length(
                eye.x() - Numbers.clamp(eye.x(), box.minX(), box.maxX()),
                eye.y() - Numbers.clamp(eye.y(), box.minY(), box.maxY()),
                eye.z() - Numbers.clamp(eye.z(), box.minZ(), box.maxZ()));
    }

    /** Returns the width of a pixel at a distance. */
    double pixelAt(double distance) {
        return (isPerspective ? Math.max(0, distance) : 1) / pixelsPerUnit;
    }
}
