package org.diorama.gltf.input;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A face with any number of corners, which may be concave. */
public final class Polygon {
    private final List<Vector3d> corners;
    private final Vector3d normal = new Vector3d();

    public Polygon(List<Vector3d> corners) {
        this.corners = corners;
        for (int i = 2; i < corners.size(); i++) {
            normal.add(cross(0, i - 1, i));
        }
    }

    /** Returns the face's normal, whose length is twice its area. */
    public Vector3d normal() {
        return normal;
    }

    /** Returns three corner indices for each triangle, found by clipping ears (Meisters, 1975). */
    public int[] triangles() {
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, corners.size()).boxed().toList());
        // Only a corner that does not bulge can lie inside an ear.
        List<Integer> dents = new ArrayList<>(left.stream()
                .filter(i -> turn(Math.floorMod(i - 1, corners.size()), i, (i + 1) % corners.size()) <= 0)
                .toList());
        int[] triangles = new int[3 * (corners.size() - 2)];
        int at = 0;
        int refused = 0;
        for (int done = 0; done < triangles.length; at++) {
            int a = left.get(at % left.size());
            int b = left.get((at + 1) % left.size());
            int c = left.get((at + 2) % left.size());
            // A face that crosses itself may have no ear left; it is then cut as it comes.
            if (left.size() == 3 || refused >= left.size() || isEar(a, b, c, dents)) {
                triangles[done++] = a;
                triangles[done++] = b;
                triangles[done++] = c;
                at %= left.size();
                refused = refused >= left.size() ? refused : 0;
                left.remove((at + 1) % left.size());
                dents.remove(Integer.valueOf(b));
            } else {
                refused++;
            }
        }
        return triangles;
    }

    private boolean isEar(int a, int b, int c, List<Integer> dents) {
        if (turn(a, b, c) <= 0) {
            return false;
        }
        for (int dent : dents) {
            Vector3d point = corners.get(dent);
            boolean isCorner =
                    point.equals(corners.get(a)) || point.equals(corners.get(b)) || point.equals(corners.get(c));
            if (!isCorner && turn(a, b, dent) >= 0 && turn(b, c, dent) >= 0 && turn(c, a, dent) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns a number that is positive where three corners run the same way round as the face. */
    private double turn(int a, int b, int c) {
        return cross(a, b, c).dot(normal);
    }

    private Vector3d cross(int a, int b, int c) {
        Vector3d first = corners.get(b).sub(corners.get(a), new Vector3d());
        return first.cross(corners.get(c).sub(corners.get(a), new Vector3d()));
    }
}
