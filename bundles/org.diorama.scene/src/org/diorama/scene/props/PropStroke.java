package org.diorama.scene.props;

import java.util.List;
import java.util.Optional;
import org.diorama.model.Scenes;
import org.diorama.model.scene.PlantStroke;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.StrokeEffect;

/**
 * One stroke of the brush, as it is drawn. It edits the model; places and radii are in metres in the terrain's own
 * space.
 */
public final class PropStroke {
    public static final double LARGEST = 1000;

    private final PropLayer layer;
    private final List<Prop> species;
    private final PlantStroke stroke = SceneFactory.eINSTANCE.createPlantStroke();

    /**
     * Starts a stroke.
     *
     * @param species those of the layer's that it plants or erases
     * @param strength the share of the places that it takes, from 0 to 1
     */
    public PropStroke(PropLayer layer, List<Prop> species, StrokeEffect effect, double radius, double strength) {
        this.layer = layer;
        this.species = species;
        stroke.setEffect(effect);
        stroke.setRadius(Math.round(100 * radius) / 100.0);
        stroke.setStrength(strength);
        stroke.setSelective(effect != StrokeEffect.RESTORE && !species.containsAll(Scenes.all(layer, Prop.class)));
        stroke.getSpecies().addAll(stroke.isSelective() ? species : List.of());
    }

    /** Adds a dab. Erasing also takes the single plants under it, and restoring takes those and the gaps. */
    public void dab(double x, double z) {
        long place = PropPlaces.at(x, z);
        if (stroke.getEffect() != StrokeEffect.PLANT) {
            Dabs dab = new Dabs(
                    stroke.getEffect(),
                    stroke.getRadius(),
                    stroke.getStrength(),
                    seed(place),
                    Optional.empty(),
                    List.of(place));
            for (Prop each : species) {
                PropPlaces.remove(each.getPatches(), 1, dab::takes);
                PropPlaces.remove(each.getMoves(), 2, dab::takes);
            }
            PropPlaces.remove(stroke.getEffect() == StrokeEffect.RESTORE ? layer.getGaps() : List.of(), 1, dab::takes);
        }
        stroke.setPlaces(stroke.getPlaces() + (stroke.getPlaces().isEmpty() ? "" : ", ") + PropPlaces.format(place));
        if (stroke.eContainer() == null) {
            layer.getStrokes().add(stroke);
        }
    }

    private long seed(long place) {
        return stroke.getPlaces().isEmpty()
                ? place
                : PropPlaces.parse(stroke.getPlaces().split(",", 2)[0])[0];
    }
}
