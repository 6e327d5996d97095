package org.diorama.scene.ui.formation;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.Places;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.base.Limits;
import org.diorama.base.Rgb;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.RayHit;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.formation.Ghost;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The see-through instances that stand for one generator's places. */
record GhostObjects(Map<AnimatedObject, Shown> places) {
    /** @param indices for each instance, its index among all the places */
    record Shown(Ghost ghost, Places all, int[] indices, boolean leftOut) {}

    /** The most places that are shown. Of a larger formation, an even sample is. */
    private static final int MOST_SHOWN = 30_000;

    /** The factor by which a ghost is enlarged, to keep it clear of an instance that stands in its place. */
    private static final double ENLARGEMENT = 1.02;

    private static final Material KEPT = seeThrough(0x3d9bff, 0.3);
    private static final Material LEFT_OUT = seeThrough(0xff4030, 0.2);

    /** Computes the generator's places, and so must not be called on the UI thread. */
    static GhostObjects of(Ghost ghost, boolean withLeftOut) {
        Map<AnimatedObject, Shown> places = new LinkedHashMap<>();
        try {
            long count = ghost.part().generator().count(ghost.part().values());
            if (count <= Formation.MOST_PLACES && Limits.fitsInMemory(100 * count)) {
                FormationPart.Layout layout = ghost.part().layout(ghost.inputs());
                add(ghost, layout, layout.kept(), KEPT, places);
                add(ghost, layout, withLeftOut ? layout.leftOutByName() : new int[0], LEFT_OUT, places);
            }
        } catch (FormationException reportedByTheAnimator) {
            places.clear();
        }
        return new GhostObjects(places);
    }

    /** Returns the set of places that a hit belongs to, if it is one of these. */
    Optional<Shown> placesOf(RayHit hit) {
        return places.entrySet().stream()
                .filter(entry -> entry.getKey().id().equals(hit.objectId()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static void add(
            Ghost ghost,
            FormationPart.Layout layout,
            int[] indices,
            Material material,
            Map<AnimatedObject, Shown> places) {
        int count = Math.min(indices.length, MOST_SHOWN);
        // A fixed stride would beat against a grid's columns.
        double stride = (double) indices.length / count;
        int[] shown = IntStream.range(0, count)
                .map(i -> indices[(int) (stride * (i + SeededRandom.unit(0, i)))])
                .toArray();
        Transforms transforms = layout.all().transforms().select(shown);
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        Vector3d scale = new Vector3d();
        for (int i = 0; i < count; i++) {
            transforms.get(i, position, rotation, scale);
            position.fma(
                    1 - ENLARGEMENT,
                    rotation.transform(ghost.inputs().mesh().centre().mul(scale)));
            transforms.set(i, position, rotation, scale.mul(ENLARGEMENT));
        }
        if (count > 0) {
            String id = "ghost " + places.size() + " of " + ghost.id();
            places.put(
                    AnimatedObject.still(id, ghost.transform(), ghost.mesh().withMaterial(material), transforms),
                    new Shown(ghost, layout.all(), shown, material == LEFT_OUT));
        }
    }

    private static Material seeThrough(int rgb, double opacity) {
        Vec3 glow = Rgb.of(rgb).linear();
        return Material.plain(Rgb.of(rgb), 0.6).toBuilder()
                .blended(true)
                .set(MaterialFactor.OPACITY, opacity)
                .emissive(new Vec3(0.3 * glow.x(), 0.3 * glow.y(), 0.3 * glow.z()))
                .build();
    }
}
