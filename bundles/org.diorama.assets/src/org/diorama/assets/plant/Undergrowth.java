package org.diorama.assets.plant;

import java.util.List;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Rgb;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Grows one piece of ground cover, of few triangles and with no holes cut by alpha. Lengths are in metres. */
final class Undergrowth {
    private static final Vector3dc ROOT = new Vector3d(0.06, 0.1, 0.02);
    private static final Vector3dc FRESH = new Vector3d(0.19, 0.32, 0.055);
    private static final Vector3dc DRY = new Vector3d(0.4, 0.39, 0.12);

    private final Chance chance;
    private final TintedBuilder builder = new TintedBuilder();

    Undergrowth(Chance chance) {
        this.chance = chance;
    }

    MeshAsset grass() {
        for (int blade = 0; blade < 20; blade++) {
            blade(0.26, chance.between(0.16, 0.42), 0.009, chance.between(0.1, 0.8));
        }
        return leafy("Grass");
    }

    /** Grows a few stalks, each with a white or a yellow star at its end. */
    MeshAsset flowers() {
        for (int stalk = 0; stalk < 5; stalk++) {
            Vector3d head = blade(0.25, chance.between(0.3, 0.48), 0.004, 0.15);
            Vector3d normal = chance.near(new Vector3d(0, 1, 0), 0.8);
            Vector3d across = normal.cross(0, 0, 1, new Vector3d()).normalize();
            Vector3d third = normal.cross(across, new Vector3d());
            Vector3d petal = stalk % 3 == 0 ? new Vector3d(1, 0.75, 0.05) : new Vector3d(1);
            int middle = builder.vertex(head, normal, 0, 0, new Vector3d(1, 0.7, 0.1));
            for (int corner = 0; corner < 10; corner++) {
                Vector3d rim = Chance.direction(Math.PI * corner / 5, 0).mul(corner % 2 == 0 ? 0.032 : 0.018);
                builder.vertex(
                        head.fma(rim.z, across, new Vector3d())
                                .fma(rim.x, third)
                                .fma(0.008, normal),
                        normal,
                        0,
                        0,
                        petal);
                builder.triangle(middle, middle + 1 + corner, middle + 1 + (corner + 1) % 10);
            }
        }
        return leafy("Flowers");
    }

    /** Grows a flattened, uneven stone of about 12 cm. */
    MeshAsset pebble() {
        int sides = 7;
        int rings = 4;
        for (int ring = 0; ring <= rings; ring++) {
            for (int side = 0; side < sides; side++) {
                Vector3d out = Chance.direction(
                        2 * Math.PI * (side + 0.5 * ring) / sides, Math.PI * ((double) ring / rings - 0.5));
                Vector3d point = out.mul(0.07, 0.035, 0.05, new Vector3d())
                        .mul(ring % rings == 0 ? 1 : chance.between(0.8, 1.15));
                int here = builder.vertex(
                        point.add(0, 0.035, 0),
                        out.mul(0.7, 1.4, 1),
                        2 * point.x,
                        2 * point.z,
                        new Vector3d(0.6 + 0.1 * ring));
                int next = here - side + (side + 1) % sides;
                if (ring > 1) {
                    builder.triangle(here - sides, next - sides, here);
                }
                if (ring > 0 && ring < rings) {
                    builder.triangle(next - sides, next, here);
                }
            }
        }
        Material stone = Material.plain(Rgb.WHITE, 0.9).toBuilder()
                .name("Stone")
                .map(MaterialMap.Slot.BASE, MaterialMap.of(GeneratedTexture.ROCK.colour()))
                .build();
        return new MeshAsset(List.of(builder.build(stone)));
    }

    /** Adds a blade within a radius, which leans by a share of its height, and returns its tip. */
    private Vector3d blade(double radius, double height, double halfWidth, double lean) {
        Vector3d foot = Chance.direction(chance.angle(), 0).mul(radius * Math.sqrt(chance.between(0, 1)));
        double around = chance.angle();
        Vector3d way = Chance.direction(around, 0);
        Vector3d across = Chance.direction(around + Math.PI / 2, 0);
        // Normals that lean up light the grass as the ground around it is lit.
        Vector3d normal = new Vector3d(way).mul(-0.45).add(0, 1, 0);
        Vector3d tint = FRESH.lerp(DRY, StrictMath.pow(chance.between(0, 1), 4), new Vector3d());
        Vector3d knee = foot.fma(0.3 * lean * height, way, new Vector3d()).add(0, 0.6 * height, 0);
        Vector3d tip = foot.fma(lean * height, way, new Vector3d()).add(0, height, 0);
        int first = builder.vertex(foot, normal, 0, 0, ROOT);
        builder.vertex(knee.fma(-halfWidth, across, new Vector3d()), normal, 0, 0, tint);
        builder.vertex(knee.fma(halfWidth, across, new Vector3d()), normal, 0, 0, tint);
        builder.vertex(tip, normal, 0, 0, tint.mul(1.25, new Vector3d()));
        builder.triangle(first, first + 1, first + 2);
        builder.triangle(first + 1, first + 3, first + 2);
        return tip;
    }

    private MeshAsset leafy(String name) {
        return new MeshAsset(List.of(builder.build(Material.plain(Rgb.WHITE, 0.9).toBuilder()
                .name(name)
                .doubleSided(true)
                .set(MaterialFactor.TRANSLUCENCY, 0.45)
                .build())));
    }
}
