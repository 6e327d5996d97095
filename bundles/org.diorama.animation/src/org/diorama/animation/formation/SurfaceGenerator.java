package org.diorama.animation.formation;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Random places, spread evenly over the area of a mesh. */
public final class SurfaceGenerator extends CountedGenerator {
    public static final String ID = "surface";
    public static final Parameter<Double> ALIGNMENT = Parameter.number("alignment", "Follows surface", 1, 0, 1)
            .describedAs("At 0 each stands upright, and at 1 square to the surface.");

    public SurfaceGenerator() {
        super(ID, "Scatter on Mesh", 500, List.of(ALIGNMENT));
    }

    @Override
    public boolean scatters() {
        return true;
    }

    @Override
    void place(Values values, GeneratorContext context, int most, Placer placer) {
        if (!(context.surface().orElse(null) instanceof Surface.Triangles surface)) {
            throw new FormationException("needs a mesh node to lie on");
        }
        float[] corners = corners(surface.meshes(), context.fromSurface());
        double[] areaUpTo = new double[corners.length / 9];
        Arrays.setAll(areaUpTo, triangle -> normal(corners, triangle).length());
        Arrays.parallelPrefix(areaUpTo, Double::sum);
        double area = areaUpTo.length == 0 ? 0 : areaUpTo[areaUpTo.length - 1];
        double outwards = Math.signum(context.fromSurface().determinant3x3());
        double alignment = values.get(ALIGNMENT);
        for (long i = 0; i < most && area > 0; i++) {
            int found = Arrays.binarySearch(areaUpTo, Math.nextUp(area * context.random(3 * i)));
            int triangle = found < 0 ? -found - 1 : found;
            double towardsEdge = Math.sqrt(context.random(3 * i + 1));
            Vector3d onEdge = corner(corners, 3 * triangle + 1)
                    .lerp(corner(corners, 3 * triangle + 2), context.random(3 * i + 2));
            placer.stand(
                    corner(corners, 3 * triangle).lerp(onEdge, towardsEdge),
                    leaning(normal(corners, triangle).mul(outwards), alignment));
        }
    }

    /** Returns the upward direction, turned a share of the way towards a normal. */
    static Vector3d leaning(Vector3d normal, double share) {
        return new Quaterniond()
                .slerp(new Quaterniond().rotationTo(Placer.UP, normal.normalize()), share)
                .transform(new Vector3d(Placer.UP));
    }

    private static float[] corners(List<TriangleMesh> meshes, Matrix4dc transform) {
        FloatBuffer corners = FloatBuffer.allocate(
                9 * meshes.stream().mapToInt(TriangleMesh::triangles).sum());
        Vector3d corner = new Vector3d();
        for (TriangleMesh mesh : meshes) {
            for (int vertex : mesh.indices()) {
                transform.transformPosition(mesh.position(vertex, corner));
                corners.put((float) corner.x).put((float) corner.y).put((float) corner.z);
            }
        }
        return corners.array();
    }

    private static Vector3d corner(float[] corners, int index) {
        return new Vector3d(corners[3 * index], corners[3 * index + 1], corners[3 * index + 2]);
    }

    /** Returns a triangle's normal, whose length is twice the triangle's area. */
    private static Vector3d normal(float[] corners, int triangle) {
        Vector3d first = corner(corners, 3 * triangle);
        return corner(corners, 3 * triangle + 1)
                .sub(first)
                .cross(corner(corners, 3 * triangle + 2).sub(first));
    }
}
