package org.diorama.assets.plant;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Sampling;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Rgb;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Grows one tree or bush: limbs in bark, and sprigs on cut-out cards. Lengths are in metres. */
final class Trees {
    private static final double GOLDEN_ANGLE = 2.39996;
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    /**
     * The shape of a crown of leaves.
     *
     * @param radius about how far it reaches from its middle
     * @param sprig the length of a card
     * @param sprigs on each twig
     */
    private record Crown(Vector3dc middle, double radius, double sprig, int sprigs) {}

    private final Chance chance;
    private final TintedBuilder wood = new TintedBuilder();
    private final TintedBuilder green = new TintedBuilder();

    Trees(Chance chance) {
        this.chance = chance;
    }

    /** Grows a spruce, whose boughs spiral up a straight trunk and hang more the lower they are. */
    MeshAsset conifer() {
        double height = chance.between(13, 15);
        List<Vector3d> trunk = DoubleStream.of(-0.4, 0.15, 0.7, 2, 4, 7, 10, height - 0.3)
                .mapToObj(y -> new Vector3d(0, y, 0))
                .toList();
        wood.limb(trunk, share -> 0.25 * (1 - share * share) + 0.015 + 0.6 * Math.max(0, 0.28 - share), 10, 0.85);
        int boughs = 150;
        for (int bough = 0; bough < boughs; bough++) {
            double share = StrictMath.pow((bough + 0.5) / boughs, 0.9);
            double around = bough * GOLDEN_ANGLE + chance.between(-0.3, 0.3);
            double length = (0.35 + 2.6 * (1 - share) * Math.min(1, 0.7 + 3 * share)) * chance.between(0.75, 1.1);
            List<Vector3d> path = new ArrayList<>(List.of(new Vector3d(0, 2.6 + share * (height - 3), 0)));
            for (int piece = 0; piece < 2; piece++) {
                path.add(Chance.direction(around, 0.85 * share - 0.5 + 0.35 * piece)
                        .mul(length / 2)
                        .add(path.get(piece)));
            }
            if (share < 0.45) {
                wood.limb(path, along -> 0.035 * (1.15 - along), 3, 0.5);
            }
            needles(path, around, share, length);
        }
        for (int tip = 0; tip < 3; tip++) {
            Vector3d side = Chance.direction(tip * GOLDEN_ANGLE, 0);
            green.sprig(new Vector3d(0, height - 0.7, 0), new Vector3d(0, 0.9, 0), side, UP, new Vector3d(1));
        }
        return asset("Needles", GeneratedTexture.NEEDLES, 0.25);
    }

    private void needles(List<Vector3d> bough, double around, double height, double length) {
        int sprigs = (int) Math.ceil(2.9 * length);
        for (int sprig = 0; sprig < sprigs; sprig++) {
            double along = Math.max(0, 1 - (0.65 + 0.2 * sprig) / length);
            double aside = sprig == 0 ? 0 : (sprig % 2 * 2 - 1) * chance.between(0.4, 0.85);
            Vector3d stem =
                    Chance.direction(around + aside, 0.7 * height - (sprig == 0 ? 0.15 : chance.between(0.25, 0.95)));
            green.sprig(
                    pointOn(bough, along),
                    stem.mul(Math.min(0.62 + 0.45 * length, chance.between(1, 1.3))),
                    chance.near(Chance.direction(around, 1), 0.85),
                    Chance.direction(around, 0.4),
                    tint(0.55 + 0.35 * along + 0.2 * height));
        }
    }

    /** Grows a tree whose trunk forks into limbs under a round crown. */
    MeshAsset broadleaf() {
        Crown crown = new Crown(new Vector3d(0, 6.6, 0), 4.4, 1.25, 9);
        List<Vector3d> trunk = new ArrayList<>();
        for (double y : new double[] {-0.4, 0.15, 0.7, 1.8, 3, 4.5, 6}) {
            trunk.add(new Vector3d(chance.between(-0.06, 0.06) * y, y, chance.between(-0.06, 0.06) * y));
        }
        wood.limb(trunk, share -> 0.33 * (1 - 0.8 * share * share) + 0.65 * Math.max(0, 0.3 - share), 10, 0.95);
        int limbs = 9;
        for (int limb = 0; limb < limbs; limb++) {
            double share = limb / (limbs - 1.0);
            Vector3d way = Chance.direction(limb * GOLDEN_ANGLE + chance.between(-0.3, 0.3), 0.25 + 1.15 * share);
            branch(
                    pointOn(trunk, 0.6 + 0.4 * share),
                    way,
                    chance.between(2.5, 3.1) - 0.4 * share,
                    0.15 - 0.07 * share,
                    2,
                    crown);
        }
        return asset("Leaves", GeneratedTexture.LEAVES, 0.4);
    }

    MeshAsset bush() {
        Crown crown = new Crown(new Vector3d(0, 0.6, 0), 1.2, 0.6, 7);
        for (int stem = 0; stem < 9; stem++) {
            Vector3d way = Chance.direction(stem * GOLDEN_ANGLE, 0.35 + 0.13 * stem);
            branch(new Vector3d(0, -0.1, 0), way, chance.between(0.65, 0.95), 0.025, 1, crown);
        }
        return asset("Leaves", GeneratedTexture.LEAVES, 0.4);
    }

    /** Adds a limb that forks so many times more, with sprigs on its last twigs. */
    private void branch(Vector3d from, Vector3d way, double length, double radius, int forks, Crown crown) {
        List<Vector3d> path = new ArrayList<>(List.of(from));
        Vector3d heading = way;
        for (int piece = 0; piece <= forks; piece++) {
            path.add(path.get(piece).fma(length / (forks + 1), heading, new Vector3d()));
            heading = chance.near(heading.fma(0.12, UP, new Vector3d()), 0.3);
        }
        wood.limb(path, share -> radius * (1 - 0.6 * share), radius > 0.06 ? 6 : 3, 0.7);
        for (int fork = 0; fork < 3 && forks > 0; fork++) {
            branch(
                    pointOn(path, 1 - 0.25 * fork),
                    chance.near(heading, fork == 0 ? 0.4 : 1.3),
                    length * chance.between(0.45, 0.62),
                    0.4 * radius,
                    forks - 1,
                    crown);
        }
        for (int sprig = 0; sprig < crown.sprigs && forks == 0; sprig++) {
            Vector3d foot = pointOn(path, chance.between(0, 1));
            Vector3d outward = foot.sub(crown.middle, new Vector3d()).div(crown.radius);
            Vector3d stem = chance.near(outward.fma(0.5, way, new Vector3d()).mul(1, 0.6, 1), 1.4)
                    .mul(crown.sprig * chance.between(0.8, 1.15));
            green.sprig(
                    foot,
                    stem,
                    chance.near(outward.add(0, 0.8, 0, new Vector3d()), 0.6),
                    outward,
                    tint(0.5 + 0.5 * outward.length()));
        }
    }

    private Vector3d tint(double brightness) {
        return new Vector3d(chance.between(0.8, 1.05), 1, chance.between(0.8, 1))
                .mul(Math.min(1, brightness) * chance.between(0.85, 1));
    }

    /** Returns the point at a share of a path's pieces. */
    private static Vector3d pointOn(List<Vector3d> path, double share) {
        double place = share * (path.size() - 1);
        int piece = Math.min(path.size() - 2, (int) place);
        return path.get(piece).lerp(path.get(piece + 1), place - piece, new Vector3d());
    }

    private MeshAsset asset(String name, GeneratedTexture sprig, double translucency) {
        Material bark = Material.plain(Rgb.WHITE, 0.95).toBuilder()
                .name("Bark")
                .map(MaterialMap.Slot.BASE, MaterialMap.of(GeneratedTexture.BARK.colour()))
                .map(MaterialMap.Slot.NORMAL, MaterialMap.of(GeneratedTexture.BARK.normals()))
                .build();
        Sampling trilinear = new Sampling(true, true, false, Sampling.Wrap.CLAMP, Sampling.Wrap.CLAMP);
        Material foliage = Material.plain(Rgb.WHITE, 0.9).toBuilder()
                .name(name)
                .map(
                        MaterialMap.Slot.BASE,
                        new MaterialMap(sprig.colour(), trilinear, Attribute.UV, MaterialMap.Placement.NONE))
                .doubleSided(true)
                .set(MaterialFactor.ALPHA_CUTOFF, 0.5)
                .set(MaterialFactor.TRANSLUCENCY, translucency)
                .build();
        return new MeshAsset(List.of(green.build(foliage), wood.build(bark)));
    }
}
