package org.diorama.runtime.collision;

import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Region;
import org.eclipse.jdt.annotation.Nullable;

/** What something collides as, about its own origin. Its arrays are shared, and never written. */
public sealed interface Collider {
    /** Returns its surface, which for a capsule lies a little inside the true one. */
    Triangles triangles();

    default Bounds bounds() {
        return triangles().bounds();
    }

    /** A shape that has an inside, and that a free body can have. Its triangles run anticlockwise from outside. */
    sealed interface Convex extends Collider {
        /** Returns the radius of a ball about the origin that lies inside the shape. */
        double core();
    }

    record Box(Vec3 half) implements Convex {
        private static final int[] FACES = {
            0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
        };

        @Override
        public double core() {
            return Math.min(half.x(), Math.min(half.y(), half.z()));
        }

        /** The bits of a corner's index say on which axes it is at the high end. */
        @Override
        public Triangles triangles() {
            double[] sides = {half.x(), half.y(), half.z()};
            float[] points = new float[24];
            for (int i = 0; i < points.length; i++) {
                points[i] = (float) ((i / 3 >> i % 3 & 1) == 0 ? -sides[i % 3] : sides[i % 3]);
            }
            return new Triangles(points, FACES);
        }

        @Override
        public Bounds bounds() {
            return new Bounds(-half.x(), -half.y(), -half.z(), half.x(), half.y(), half.z());
        }
    }

    /**
     * All that is within a radius of a line along Y.
     *
     * @param length of that line, which is 0 for a ball
     */
    record Capsule(double radius, double length) implements Convex {
        private static final int SIDES = 12;

        /** The rings of points, of which each end has half. The first and the last are the poles. */
        private static final int RINGS = 8;

        @Override
        public double core() {
            return radius;
        }

        @Override
        public Triangles triangles() {
            float[] points = new float[3 * SIDES * RINGS];
            IntStream.Builder indices = IntStream.builder();
            for (int i = 0; i < SIDES * RINGS; i++) {
                int ring = i / SIDES;
                int upper = ring / (RINGS / 2);
                double polar = Math.PI * (ring - upper) / (RINGS - 2);
                double around = 2 * Math.PI * i / SIDES;
                points[3 * i] = (float) (radius * Math.sin(polar) * Math.sin(around));
                points[3 * i + 1] = (float) ((upper - 0.5) * length - radius * Math.cos(polar));
                points[3 * i + 2] = (float) (radius * Math.sin(polar) * Math.cos(around));
                int next = ring * SIDES + (i + 1) % SIDES;
                if (ring > 0 && ring < RINGS - 1) {
                    indices.add(i).add(next).add(next + SIDES);
                }
                if (ring < RINGS - 2) {
                    indices.add(i).add(next + SIDES).add(i + SIDES);
                }
            }
            return new Triangles(points, indices.build().toArray());
        }

        @Override
        public Bounds bounds() {
            return new Bounds(0, -length / 2, 0, 0, length / 2, 0).grown(radius);
        }
    }

    record Hull(Triangles triangles, double core) implements Convex {
        /** Returns x, y and z of each corner in turn. */
        public float[] points() {
            return triangles.points();
        }
    }

    /** All that lies below the origin, which no triangles can show. Only falls have one. */
    record Floor() implements Collider {
        @Override
        public Triangles triangles() {
            return new Triangles(new float[0], new int[0]);
        }
    }

    /** Triangles that each stop bodies from both sides. They equal only themselves. */
    final class Triangles implements Collider {
        private final float[] points;
        private final int[] indices;
        private final Bounds bounds;
        private volatile @Nullable BoxTree tree;

        public Triangles(float[] points, int[] indices) {
            this.points = points;
            this.indices = indices;
            bounds = Bounds.of(points);
        }

        /** Returns the ground between some samples as {@link HeightField#heightAt} has it, without its holes. */
        public static Triangles ofGround(HeightField heights, HoleMap holes, Region wanted) {
            Region samples = wanted.intersection(heights.tiling().all());
            float[] points = new float[3 * samples.area()];
            IntStream.Builder indices = IntStream.builder();
            for (int i = 0; i < samples.area(); i++) {
                int x = samples.x0() + i % samples.width();
                int y = samples.y0() + i / samples.width();
                points[3 * i] = (float) (x * heights.scale().spacingX());
                points[3 * i + 1] = (float) (heights.get(x, y) * heights.scale().stretch());
                points[3 * i + 2] = (float) (y * heights.scale().spacingZ());
                if (samples.contains(x + 1, y + 1) && !holes.isHole(x, y)) {
                    int south = i + samples.width();
                    indices.add(i).add(south + 1).add(i + 1).add(i).add(south).add(south + 1);
                }
            }
            return new Triangles(points, indices.build().toArray());
        }

        /** Returns x, y and z of each point in turn. */
        public float[] points() {
            return points;
        }

        /** Returns three indices of points for each triangle. */
        public int[] indices() {
            return indices;
        }

        public int count() {
            return indices.length / 3;
        }

        @Override
        public Triangles triangles() {
            return this;
        }

        @Override
        public Bounds bounds() {
            return bounds;
        }

        /** Returns a tree of the triangles' boxes, which the first call builds. */
        public BoxTree tree() {
            BoxTree known = tree;
            if (known == null) {
                known = new BoxTree(count(), this::boundsOf);
                tree = known;
            }
            return known;
        }

        private Bounds boundsOf(int triangle) {
            float[] corners = new float[9];
            for (int corner = 0; corner < 3; corner++) {
                System.arraycopy(points, 3 * indices[3 * triangle + corner], corners, 3 * corner, 3);
            }
            return Bounds.of(corners);
        }
    }
}
