package org.diorama.assets;

import org.diorama.base.Vec3;
import org.joml.Vector3d;

/** Makes one built-in shape. Its methods work in a cube from -1 to 1, which is then stretched to the size. */
final class ShapeMeshes {
    private static final int SEGMENTS = 32;
    private static final int RINGS = 16;
    private static final double LARGEST_COARSE_RADIUS = 0.75;
    private static final double OPENING = 0.7;

    private final MeshBuilder builder = new MeshBuilder();
    private final Vector3d half;

    ShapeMeshes(Vec3 size) {
        half = new Vector3d(size.x(), size.y(), size.z())
                .absolute()
                .max(new Vector3d(1e-6))
                .mul(0.5);
    }

    TriangleMesh plane() {
        face(-1, 0, 1, 1, 0, 1, 1, 0, -1, -1, 0, -1);
        return builder.build();
    }

    TriangleMesh box() {
        sidesAndTop();
        bottom(-1, 1);
        frontAndBack(-1, -1, 1, -1);
        return builder.build();
    }

    TriangleMesh sphere() {
        double around = wholeRepeats();
        // Large spheres are few and seen from near, and small ones come in thousands.
        int fineness = half.get(half.maxComponent()) > LARGEST_COARSE_RADIUS ? 3 : 1;
        int rings = fineness * RINGS;
        int segments = fineness * SEGMENTS;
        for (int ring = 0; ring <= rings; ring++) {
            double down = Math.PI * ring / rings;
            double radius = ring == rings ? 0 : Math.sin(down);
            for (int segment = 0; segment <= segments; segment++) {
                Vector3d point = circle(segment, segments).mul(radius).add(0, Math.cos(down), 0);
                int here = curved(point, point, around * segment / segments, down * half.y);
                int above = here - segments - 1;
                if (segment > 0 && ring > 1) {
                    builder.triangle(above - 1, here, above);
                }
                if (segment > 0 && ring > 0 && ring < rings) {
                    builder.triangle(above - 1, here - 1, here);
                }
            }
        }
        return builder.build();
    }

    TriangleMesh cylinder() {
        double around = wholeRepeats();
        for (int segment = 0; segment <= SEGMENTS; segment++) {
            Vector3d out = circle(segment, SEGMENTS);
            double u = around * segment / SEGMENTS;
            int low = curved(new Vector3d(out.x, -1, out.z), out, u, 0);
            curved(new Vector3d(out.x, 1, out.z), out, u, -2 * half.y);
            if (segment > 0) {
                builder.quad(low - 2, low, low + 1, low - 1);
            }
        }
        for (int side = -1; side <= 1; side += 2) {
            double[] cap = new double[3 * SEGMENTS];
            for (int segment = 0; segment < SEGMENTS; segment++) {
                Vector3d out = circle(side * segment, SEGMENTS);
                cap[3 * segment] = out.x;
                cap[3 * segment + 1] = side;
                cap[3 * segment + 2] = out.z;
            }
            face(cap);
        }
        return builder.build();
    }

    TriangleMesh arch() {
        // The head is a half circle where the height allows, and flatter where it does not.
        double crown = 1 - Math.min(0.5, (1 - OPENING) * half.x / half.y);
        double rise = Math.min(OPENING * half.x / half.y, 0.8 * (crown + 1));
        double spring = crown - rise;
        sidesAndTop();
        bottom(-1, -OPENING);
        bottom(OPENING, 1);
        frontAndBack(-1, -1, -OPENING, -1);
        frontAndBack(OPENING, -1, 1, -1);
        face(-OPENING, -1, 1, -OPENING, -1, -1, -OPENING, spring, -1, -OPENING, spring, 1);
        face(OPENING, -1, -1, OPENING, -1, 1, OPENING, spring, 1, OPENING, spring, -1);
        Vector3d last = new Vector3d(-OPENING, spring, 0);
        int lastFront = 0;
        double along = -(spring + 1) * half.y;
        for (int step = 0; step <= RINGS; step++) {
            double cos = -Math.cos(Math.PI * step / RINGS);
            double sin = Math.sin(Math.PI * step / RINGS);
            Vector3d point = new Vector3d(OPENING * cos, spring + rise * sin, 0);
            Vector3d inward = new Vector3d(-cos / OPENING, -sin / rise, 0);
            along -= new Vector3d(point).sub(last).mul(half).length();
            int front = curved(new Vector3d(point.x, point.y, 1), inward, 0, along);
            curved(new Vector3d(point.x, point.y, -1), inward, 2 * half.z, along);
            if (step > 0) {
                builder.quad(lastFront, lastFront + 1, front + 1, front);
                frontAndBack(last.x, last.y, point.x, point.y);
            }
            last = point;
            lastFront = front;
        }
        return builder.build();
    }

    private void sidesAndTop() {
        face(1, -1, 1, 1, -1, -1, 1, 1, -1, 1, 1, 1);
        face(-1, -1, -1, -1, -1, 1, -1, 1, 1, -1, 1, -1);
        face(-1, 1, 1, 1, 1, 1, 1, 1, -1, -1, 1, -1);
    }

    private void bottom(double left, double right) {
        face(left, -1, -1, right, -1, -1, right, -1, 1, left, -1, 1);
    }

    /** Adds the strips of the front and the back that reach from a line up to the top. */
    private void frontAndBack(double left, double leftY, double right, double rightY) {
        face(left, leftY, 1, right, rightY, 1, right, 1, 1, left, 1, 1);
        face(right, rightY, -1, left, leftY, -1, left, 1, -1, right, 1, -1);
    }

    /** Adds a convex face that lies along two axes, from the x, y and z of its counter-clockwise corners. */
    private void face(double... corners) {
        Vector3d normal = corner(corners, 1)
                .sub(corner(corners, 0))
                .cross(corner(corners, 2).sub(corner(corners, 0)))
                .normalize();
        boolean level = Math.abs(normal.y) > 0.5;
        Vector3d down = level ? new Vector3d(0, 0, normal.y) : new Vector3d(0, -1, 0);
        Vector3d right = normal.cross(down, new Vector3d());
        int first = builder.vertexCount();
        for (int i = 0; i < corners.length / 3; i++) {
            Vector3d point = corner(corners, i);
            // Measured from the lower left, so that courses of bricks start at the ground.
            double u = point.dot(right) + Math.abs(half.dot(right));
            builder.vertex(point, normal, u, point.dot(down) - Math.abs(half.dot(down)));
            if (i >= 2) {
                builder.triangle(first, first + i - 1, first + i);
            }
        }
    }

    private Vector3d corner(double[] corners, int index) {
        return new Vector3d(corners[3 * index], corners[3 * index + 1], corners[3 * index + 2]).mul(half);
    }

    private int curved(Vector3d point, Vector3d normal, double u, double v) {
        return builder.vertex(point.mul(half, new Vector3d()), normal.div(half, new Vector3d()), u, v);
    }

    /** Returns the girth in metres, rounded so that a texture closes without a seam. */
    private double wholeRepeats() {
        return Math.max(1, Math.round(Math.PI * (half.x + half.z)));
    }

    /** Returns a point of the unit circle, which starts at the back and runs counter-clockwise from above. */
    private static Vector3d circle(int segment, int segments) {
        double angle = 2 * Math.PI * (segment % segments) / segments;
        return new Vector3d(-Math.sin(angle), 0, -Math.cos(angle));
    }
}
