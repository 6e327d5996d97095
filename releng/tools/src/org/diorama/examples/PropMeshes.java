package org.diorama.examples;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import org.diorama.base.Numbers;
import org.diorama.base.SafeFiles;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;

/** The props of the valley and the island, of few faces each, as OBJ files. */
final class PropMeshes {

    static final String BOULDER = "meshes/boulder.obj";

    static final String FENCE = "meshes/fence.obj";
    static final String LAMP = "meshes/lamp.obj";
    static final String BRIDGE = "meshes/bridge.obj";
    static final String WALLS = "meshes/cottage-walls.obj";
    static final String ROOF = "meshes/cottage-roof.obj";
    static final String TOWER = "meshes/mill-tower.obj";
    static final String SAILS = "meshes/mill-sails.obj";
    static final String BOAT = "meshes/boat.obj";
    static final String CAVE = "meshes/cave.obj";

    private static final String MATERIALS = """
            newmtl Stone
            Kd 0.27 0.26 0.25
            Pr 0.9
            newmtl Crag
            Kd 0.12 0.105 0.085
            Pr 0.95
            newmtl Timber
            Kd 0.3 0.19 0.1
            Pr 0.9
            newmtl Iron
            Kd 0.03 0.04 0.05
            Pr 0.4
            newmtl Plaster
            Kd 0.74 0.7 0.62
            Pr 0.9
            newmtl Tiles
            Kd 0.42 0.1 0.05
            Pr 0.8
            """;
    private static final int SIDES = 6;

    private final StringBuilder text = new StringBuilder("mtllib props.mtl\n");
    private int vertices;

    private PropMeshes() {}

    static void write(Path folder) throws IOException {

        PropMeshes boulder = new PropMeshes();
        boulder.lathe("Stone", 0.45, 0, 0, 0.2, 1, 0.8, 1.15, 1.35, 0.7, 1.55, 0);
        Map<String, PropMeshes> all = Map.of(
                BOULDER, boulder, FENCE, fence(), LAMP, lamp(), BRIDGE, bridge(), WALLS, walls(), ROOF, roof(), TOWER,
                tower(), SAILS, sails(), BOAT, boat(), CAVE, cave());
        for (var prop : all.entrySet()) {
            SafeFiles.write(
                    folder.resolve(prop.getKey()),
                    prop.getValue().text.toString().getBytes(StandardCharsets.UTF_8));
        }
        SafeFiles.write(folder.resolve("meshes/props.mtl"), MATERIALS.getBytes(StandardCharsets.UTF_8));
    }

    /** @param profile heights and radii in turn, from the bottom; a radius of 0 is a tip */
    private void lathe(String material, double roughness, double... profile) {
        text.append("usemtl ").append(material).append('\n');
        double twist = vertices;
        int[] below = null;
        for (int i = 0; i < profile.length; i += 2) {
            int[] ring = new int[SIDES];
            for (int side = 0; side < SIDES; side++) {
                double angle = twist + 2 * Math.PI * side / SIDES;
                double radius = profile[i + 1] * (1 + roughness * (SeededRandom.unit(1, vertices) - 0.5));
                double height = profile[i] + radius * roughness * (SeededRandom.unit(2, vertices) - 0.5) / 2;
                ring[side] = side > 0 && radius == 0
                        ? ring[0]
                        : vertex(radius * StrictMath.sin(angle), height, radius * StrictMath.cos(angle));
            }
            for (int side = 0; below != null && side < SIDES; side++) {
                int next = (side + 1) % SIDES;
                face(below[side], below[next], ring[next]);
                face(below[side], ring[next], ring[side]);
            }
            below = ring;
        }
    }

    private static PropMeshes fence() {
        return new PropMeshes()
                .box("Timber", -1.2, -0.3, -0.07, -1.06, 1.15, 0.07)
                .box("Timber", -1.2, 0.42, -0.03, 1.2, 0.56, 0.03)
                .box("Timber", -1.2, 0.86, -0.03, 1.2, 1, 0.03);
    }

    /** Its arm reaches towards -Z, which is over the road. */
    private static PropMeshes lamp() {
        PropMeshes lamp = new PropMeshes();
        lamp.lathe("Iron", 0, 0, 0.14, 0.8, 0.08, 4.6, 0.05, 4.7, 0);
        return lamp.box("Iron", -0.03, 4.42, -1.1, 0.03, 4.5, 0).box("Plaster", -0.13, 4.26, -1.2, 0.13, 4.42, -0.8);
    }

    /** A short piece of a deck with its two parapets, which run along Z. */
    private static PropMeshes bridge() {
        return new PropMeshes()
                .box("Stone", -3.2, 0, -1, 3.2, 0.52, 1)
                .box("Plaster", -3.3, 0.1, -1.03, -2.9, 1.4, 1.03)
                .box("Plaster", 2.9, 0.1, -1.03, 3.3, 1.4, 1.03);
    }

    /** One room, with a doorway towards +Z, and a floor that runs out through it as a doorstep. */
    private static PropMeshes walls() {
        double[] gable = {-3, 0, 3, 0, 3, 3.8, 0, 6.1, -3, 3.8};
        return new PropMeshes()
                .prism("Plaster", -4.5, -4.2, gable)
                .prism("Plaster", 4.2, 4.5, gable)
                .box("Plaster", -4.2, 0, -3, 4.2, 3.8, -2.7)
                .box("Plaster", -4.2, 0, 2.7, -0.5, 3.8, 3)
                .box("Plaster", 0.5, 0, 2.7, 4.2, 3.8, 3)
                .box("Plaster", -0.5, 2.7, 2.7, 0.5, 3.8, 3)
                .box("Stone", -4.2, 0, -2.7, 4.2, 0.68, 2.7)
                .box("Stone", -0.5, 0, 2.7, 0.5, 0.68, 3)
                .box("Stone", -0.9, 0, 3, 0.9, 0.68, 3.7);
    }

    private static PropMeshes roof() {
        return new PropMeshes()
                .prism("Tiles", -4.9, 4.9, 0, 6.1, 3.5, 3.4, 3.6, 3.6, 0, 6.4)
                .prism("Tiles", -4.9, 4.9, 0, 6.4, -3.6, 3.6, -3.5, 3.4, 0, 6.1);
    }

    private static PropMeshes tower() {
        PropMeshes tower = new PropMeshes();
        tower.lathe("Plaster", 0, -1.5, 3.4, 9, 2.2);
        tower.lathe("Tiles", 0, 8.9, 0, 8.9, 2.7, 11.6, 0);
        return tower.box("Timber", -0.15, 8.25, 0, 0.15, 8.55, 3.5);
    }

    /** They turn about Z. */
    private static PropMeshes sails() {
        return new PropMeshes()
                .box("Timber", -6, -0.09, -0.09, 6, 0.09, 0.09)
                .box("Timber", -0.09, -6, -0.08, 0.09, 6, 0.08)
                .box("Plaster", 1.2, 0.09, -0.03, 6, 1.4, 0.03)
                .box("Plaster", -6, -1.4, -0.03, -1.2, -0.09, 0.03)
                .box("Plaster", -1.4, 1.2, -0.03, -0.09, 6, 0.03)
                .box("Plaster", 0.09, -6, -0.03, 1.4, -1.2, 0.03);
    }

    private static PropMeshes boat() {
        PropMeshes boat = new PropMeshes();
        double[] sections = {-3.6, 0.02, 1.05, -2.2, 0.95, 0.8, 0, 1.3, 0.65, 2.9, 1.05, 0.7, 2.92, 0.02, 0.7};
        boat.loft(
                "Tiles",
                sections.length / 3,
                4,
                (ring, corner) -> new Vec3(
                        sections[3 * ring + 1] * (corner == 1 || corner == 2 ? 1 : -1) * (corner < 2 ? 0.5 : 1),
                        corner < 2 ? -0.4 : sections[3 * ring + 2],
                        sections[3 * ring]));
        return boat.box("Plaster", -0.7, 0.6, 0.2, 0.7, 1.9, 2).box("Timber", -0.05, 0.6, -0.85, 0.05, 4.6, -0.75);
    }

    /** A tunnel that runs towards -Z, in a thick shell of rock that covers the rim of its hole. */
    private static PropMeshes cave() {
        // Each ring is its z and its radius: along the outside to the mouth, and back along the inside.
        double[] rings = {
            -9, 4.6, -6, 5.2, -3.5, 5.2, -0.8, 4.2, 0.5, 3.3, 0.7, 2.5, -1, 2.1, -4, 2.2, -8, 2.1, -12, 2.6, -16, 1.9,
            -18, 0.01
        };
        int corners = 11;
        PropMeshes cave = new PropMeshes();
        cave.loft("Crag", rings.length / 2, corners, (ring, corner) -> {
            double angle = Math.PI * (corner - 1) / (corners - 3);
            double radius = rings[2 * ring + 1] * (0.9 + 0.22 * SeededRandom.unit(3, ring * corners + corner));
            double z = rings[2 * ring] + 0.7 * (SeededRandom.unit(4, ring * corners + corner) - 0.5);
            boolean isFloor = corner == 0 || corner == corners - 1;
            return new Vec3(
                    radius * (isFloor ? corner == 0 ? 1 : -1 : StrictMath.cos(angle)),
                    isFloor ? ring < 6 ? -1 : 0.03 : 0.8 + 1.2 * radius * StrictMath.sin(angle),
                    z);
        });
        return cave;
    }

    private PropMeshes box(String material, double x0, double y0, double z0, double x1, double y1, double z1) {
        return prism(material, x0, x1, z0, y0, z1, y0, z1, y1, z0, y1);
    }

    /** @param outline z and y in turn, convex and anticlockwise as seen from -X */
    private PropMeshes prism(String material, double x0, double x1, double... outline) {
        loft(material, 4, outline.length / 2, (ring, corner) -> {
            int at = ring % 3 == 0 ? 0 : 2 * corner;
            return new Vec3(ring < 2 ? x1 : x0, outline[at + 1], outline[at]);
        });
        return this;
    }

    /** Joins rings of corners, which run anticlockwise as seen from the later rings. Equal corners share a vertex. */
    private void loft(String material, int rings, int corners, BiFunction<Integer, Integer, Vec3> place) {
        text.append("usemtl ").append(material).append('\n');
        Map<Vec3, Integer> known = new HashMap<>();
        IntBinaryOperator at = (ring, corner) -> known.computeIfAbsent(
                place.apply(ring, corner % corners), point -> vertex(point.x(), point.y(), point.z()));
        for (int i = 0; i < (rings - 1) * corners; i++) {
            int ring = i / corners;
            int corner = i % corners;
            face(at.applyAsInt(ring, corner), at.applyAsInt(ring, corner + 1), at.applyAsInt(ring + 1, corner + 1));
            face(at.applyAsInt(ring, corner), at.applyAsInt(ring + 1, corner + 1), at.applyAsInt(ring + 1, corner));
        }
    }

    private int vertex(double x, double y, double z) {
        text.append("v " + Numbers.rounded(x, 3) + " " + Numbers.rounded(y, 3) + " " + Numbers.rounded(z, 3) + "\n");
        return ++vertices;
    }

    private void face(int a, int b, int c) {
        if (a != b && b != c && a != c) {
            text.append("f " + a + " " + b + " " + c + "\n");
        }
    }
}
