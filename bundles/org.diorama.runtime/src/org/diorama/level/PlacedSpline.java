package org.diorama.level;

import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** @param course in world space */
record PlacedSpline(String id, String name, String use, Course course) implements Spline {

    static PlacedSpline of(String id, String name, String use, Course own, Matrix4dc toWorld) {
        return new PlacedSpline(id, name, use, own.map(point -> {
            Vector3d at = toWorld.transformPosition(point.position());
            return new SplinePoint(at.x, at.y, at.z, point.width(), point.roll(), point.isFree());
        }));
    }

    @Override
    public double length() {
        return course.length();
    }

    @Override
    public boolean isClosed() {
        return course.isClosed();
    }

    @Override
    public Vector3d pointAt(double distance, Vector3d result) {
        return result.set(at(distance).position());
    }

    @Override
    public double widthAt(double distance) {
        return at(distance).width();
    }

    private SplinePoint at(double distance) {
        return course.at(isClosed() && length() > 0 ? distance - Math.floor(distance / length()) * length() : distance);
    }
}
