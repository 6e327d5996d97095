package org.diorama.scene.ui.kind;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.diorama.animation.formation.Rail;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.EmptyShape;
import org.diorama.viewport.marks.Mark;
import org.eclipse.swt.graphics.Point;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Turns lines in a node's space into marks.
 *
 * @param marks the list to which the lines are added
 */
public record Wires(Viewpoint view, Point size, Matrix4dc toWorld, int rgb, List<Mark> marks) {

    private static final double WIDTH = 1.25;
    private static final int CIRCLE_SIDES = 48;

    /** Returns wires whose lengths are in metres, whatever the node's scale. */
    Wires unscaled() {
        return new Wires(view, size, toWorld.normalize3x3(new Matrix4d(toWorld)), rgb, marks);
    }

    Wires raised(double height) {
        return new Wires(view, size, new Matrix4d(toWorld).translate(0, height, 0), rgb, marks);
    }

    /** Returns a length in metres that looks about as long as a handle does at the node's origin. */
    double handleLength() {
        double depth = view.project(toWorld.getTranslation(new Vector3d()), size.x, size.y).z;
        return view.heightAt(Math.max(0, depth)) / 6;
    }

    void line(Vector3dc from, Vector3dc to) {
        Vector3d first = toWorld.transformPosition(from, new Vector3d());
        Vector3d last = toWorld.transformPosition(to, new Vector3d());
        Mark.line(view, size, first, last, WIDTH, rgb).ifPresent(marks::add);
    }

    /** Draws the shape of an empty. A point shows which way it faces. */
    public void marker(EmptyShape shape) {
        switch (shape) {
            case BOX -> box(Vec3.ONE);
            case SPHERE -> sphere(0.5);
            case POINT -> arrow();
        }
    }

    /** Draws a box that is centred on the origin. */
    void box(Vec3 extent) {
        for (int corner = 0; corner < 8; corner++) {
            Vector3d at = new Vector3d(corner & 1, corner >> 1 & 1, corner >> 2)
                    .sub(0.5, 0.5, 0.5)
                    .mul(extent.x(), extent.y(), extent.z());
            for (int axis = 0; axis < 3; axis++) {
                if ((corner >> axis & 1) == 0) {
                    line(at, new Vector3d(at).setComponent(axis, -at.get(axis)));
                }
            }
        }
    }

    void sphere(double radius) {
        for (int axis = 0; axis < 3; axis++) {
            circle(axis, 0, radius);
        }
    }

    /** Draws an upright cylinder that is centred on the origin. */
    void cylinder(double radius, double height) {
        circle(1, -height / 2, radius);
        circle(1, height / 2, radius);
        for (int quarter = 0; quarter < 4; quarter++) {
            Vector3d foot = new Vector3d(radius, -height / 2, 0).rotateY(quarter * Math.PI / 2);
            line(foot, new Vector3d(foot).add(0, height, 0));
        }
    }

    /** Draws a slab across X, with an arrow that points out of it along +X. */
    void ramp(double width) {
        box(new Vec3(width, 1, 1));
        Vector3d tip = new Vector3d(width / 2 + 0.25, 0, 0);
        line(new Vector3d(-width / 2, 0, 0), tip);
        line(new Vector3d(tip).add(-0.1, 0.06, 0), tip);
        line(new Vector3d(tip).add(-0.1, -0.06, 0), tip);
    }

    void rail(Rail rail) {
        List<Vector3dc> chain = new ArrayList<>();
        for (int joint = 0; joint <= rail.chords(); joint++) {
            Vector3d point = new Vector3d();
            rail.at(rail.length() * joint / rail.chords(), point, new Vector3d());
            chain.add(toWorld.transformPosition(point));
        }
        marks.addAll(Mark.lines(view, size, chain, WIDTH, rgb));
    }

    /** Draws a cone from the origin along -Z. The angle is between the axis and the side, in radians. */
    void cone(double side, double angle) {
        double radius = side * Math.sin(angle);
        double z = -side * Math.cos(angle);
        circle(2, z, radius);
        for (int quarter = 0; quarter < 4; quarter++) {
            line(new Vector3d(), new Vector3d(radius, 0, z).rotateZ(quarter * Math.PI / 2));
        }
    }

    /** Draws a pyramid from the origin along -Z, with a peak that marks its upper side. */
    void pyramid(double halfWidth, double halfHeight, double length) {
        for (int sign = -1; sign <= 1; sign += 2) {
            Vector3d top = new Vector3d(sign * halfWidth, halfHeight, -length);
            Vector3d bottom = new Vector3d(sign * halfWidth, -halfHeight, -length);
            line(new Vector3d(), top);
            line(new Vector3d(), bottom);
            line(top, bottom);
            line(
                    new Vector3d(-halfWidth, sign * halfHeight, -length),
                    new Vector3d(halfWidth, sign * halfHeight, -length));
            line(new Vector3d(sign * halfWidth / 3, halfHeight, -length), new Vector3d(0, 1.5 * halfHeight, -length));
        }
    }

    /** Draws an arrow along -Z, which is forward. */
    void arrow() {
        Vector3d tip = new Vector3d(0, 0, -1);
        line(new Vector3d(), tip);
        line(new Vector3d(0.12, 0, -0.78), tip);
        line(new Vector3d(-0.12, 0, -0.78), tip);
    }

    private void circle(int axis, double offset, double radius) {
        IntFunction<Vector3d> corner = i -> new Vector3d()
                .setComponent(axis, offset)
                .setComponent((axis + 1) % 3, radius * Math.cos(2 * Math.PI * i / CIRCLE_SIDES))
                .setComponent((axis + 2) % 3, radius * Math.sin(2 * Math.PI * i / CIRCLE_SIDES));
        for (int i = 0; i < CIRCLE_SIDES; i++) {
            line(corner.apply(i), corner.apply(i + 1));
        }
    }
}
