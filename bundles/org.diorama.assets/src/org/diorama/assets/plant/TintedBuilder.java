package org.diorama.assets.plant;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.MeshBuilder;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds the wood or the green of a plant. Its vertices have colours, which darken what the plant itself shades. */
final class TintedBuilder {
    /** The share of a sprig's length at which its card is widest. */
    private static final double WIDEST = 0.55;

    private final MeshBuilder builder = new MeshBuilder();
    private final List<Vector3dc> tints = new ArrayList<>();

    int vertex(Vector3dc position, Vector3dc normal, double u, double v, Vector3dc tint) {
        tints.add(tint);
        return builder.vertex(position, normal, u, v);
    }

    void triangle(int a, int b, int c) {
        builder.triangle(a, b, c);
    }

    /**
     * Adds a tube along a path, whose bark repeats about every metre.
     *
     * @param radius at a share of the way
     */
    void limb(List<Vector3d> path, DoubleUnaryOperator radius, int sides, double shade) {
        double repeats = Math.max(1, Math.rint(2 * Math.PI * radius.applyAsDouble(0.2)));
        double length = 0;
        Vector3d across = new Vector3d(0.8, 0.1, 0.6);
        for (int ring = 0; ring < path.size(); ring++) {
            Vector3d centre = path.get(ring);
            Vector3d before = path.get(Math.max(0, ring - 1));
            Vector3d along = path.get(Math.min(path.size() - 1, ring + 1))
                    .sub(before, new Vector3d())
                    .normalize();
            Vector3d third = along.cross(across, new Vector3d()).normalize();
            third.cross(along, across);
            length += centre.distance(before);
            for (int side = 0; side <= sides; side++) {
                double angle = 2 * Math.PI * (side % sides) / sides;
                Vector3d out = across.mul(StrictMath.cos(angle), new Vector3d()).fma(StrictMath.sin(angle), third);
                int here = vertex(
                        centre.fma(radius.applyAsDouble(ring / (path.size() - 1.0)), out, new Vector3d()),
                        out,
                        repeats * side / sides,
                        -length,
                        new Vector3d(shade));
                if (ring > 0 && side > 0) {
                    triangle(here - sides - 2, here - sides - 1, here);
                    triangle(here - sides - 2, here, here - 1);
                }
            }
        }
    }

    /**
     * Adds the kite that carries a sprig's picture, with its halves hanging from the stem.
     *
     * @param stem from its foot to its tip
     * @param facing roughly where its upper side looks
     * @param outward the way out of the crown. The normals lean there, so that the crown is lit as one body.
     */
    void sprig(Vector3dc foot, Vector3dc stem, Vector3dc facing, Vector3dc outward, Vector3dc tint) {
        Vector3d right = stem.cross(facing, new Vector3d()).normalize();
        Vector3d up = right.cross(stem, new Vector3d()).normalize();
        Vector3d normal = outward.normalize(new Vector3d()).mul(0.7).add(up);
        double length = stem.length();
        Vector3d middle = foot.fma(WIDEST, stem, new Vector3d()).fma(-0.16 * length, up);
        int first = vertex(foot, normal, 0.5, 1, tint.mul(0.7, new Vector3d()));
        vertex(
                middle.fma(0.45 * length, right, new Vector3d()),
                normal.fma(0.4, right, new Vector3d()),
                1,
                1 - WIDEST,
                tint);
        vertex(foot.add(stem, new Vector3d()), normal, 0.5, 0, tint);
        vertex(
                middle.fma(-0.45 * length, right, new Vector3d()),
                normal.fma(-0.4, right, new Vector3d()),
                0,
                1 - WIDEST,
                tint);
        triangle(first, first + 1, first + 2);
        triangle(first, first + 2, first + 3);
    }

    MeshAsset.Part build(Material material) {
        float[] colours = new float[4 * tints.size()];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = i % 4 == 3 ? 1 : (float) Math.min(1, tints.get(i / 4).get(i % 4));
        }
        return new MeshAsset.Part(builder.build().with(Attribute.COLOUR, colours), material);
    }
}
