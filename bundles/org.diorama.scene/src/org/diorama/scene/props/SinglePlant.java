package org.diorama.scene.props;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Vector2d;

/**
 * One plant of a species, which can be moved or taken out and then stays so. It edits the model, in the terrain's own
 * space.
 */
public final class SinglePlant {
    private final Prop species;
    private long place;

    /** Whether the layer grew it, so that only a gap can take it out. */
    private boolean isGrown;

    private SinglePlant(Prop species, long place, boolean isGrown) {
        this.species = species;
        this.place = place;
        this.isGrown = isGrown;
    }

    /** Adds a plant. */
    public static SinglePlant plant(Prop species, double x, double z) {
        PropPlaces.add(species.getPatches(), PropPlaces.at(x, z));
        return new SinglePlant(species, PropPlaces.at(x, z), false);
    }

    /** Finds the plant of a species that stands nearest to a place. */
    public static Optional<SinglePlant> nearest(Prop species, Terrain terrain, double x, double z) {
        List<SinglePlant> near = new ArrayList<>();
        Arrays.stream(Singles.of(Planting.speciesOf(species), PropPlaces::parseIfSound)
                        .places())
                .forEach(place -> near.add(new SinglePlant(species, place, false)));
        Props.holder(species, PropLayer.class)
                .ifPresent(layer -> grownNear(layer, species, terrain, x, z)
                        .forEach(place -> near.add(new SinglePlant(species, place, true))));
        return near.stream().min(Comparator.comparingDouble(plant -> PropPlaces.distance(plant.place, x, z)));
    }

    private static LongStream grownNear(PropLayer layer, Prop species, Terrain terrain, double x, double z) {
        try {
            Sowing sowing = Planting.of(layer).on(terrain, PropPlaces::parseIfSound);
            return sowing.growOver(
                    new Bounds(x, 0, z, x, 0, z).grown(4 * layer.getSpacing()),
                    Surface.Ground.of(terrain),
                    sowing.indexOf(species.getId()));
        } catch (IllegalArgumentException nothingGrows) {
            return LongStream.empty();
        }
    }

    public Vector2d place() {
        return new Vector2d(PropPlaces.x(place), PropPlaces.z(place));
    }

    /** Moves it. It keeps its turn and its scale. */
    public void moveTo(double x, double z) {
        long look = takeOut();
        place = PropPlaces.at(x, z);
        PropPlaces.add(species.getMoves(), place, look);
    }

    /** Takes it out. Nothing grows where it stood. */
    public void remove() {
        isGrown = Props.holder(species, PropLayer.class)
                .filter(layer -> layer.getDensity() > 0 || !layer.getStrokes().isEmpty())
                .isPresent();
        takeOut();
    }

    /** Returns the place from which it had its turn and scale. */
    private long takeOut() {
        long own = place;
        long[] move = PropPlaces.remove(species.getMoves(), 2, other -> other == own);
        PropPlaces.remove(species.getPatches(), 1, other -> other == own);
        if (isGrown) {
            PropPlaces.add(Props.holder(species, PropLayer.class).orElseThrow().getGaps(), own);
            isGrown = false;
        }
        return move.length > 1 ? move[1] : own;
    }
}
