package org.diorama.scene.props;

import java.util.List;
import java.util.Locale;
import org.diorama.base.Bounds;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.PlantMesh;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.runtime.terrain.Template;
import org.diorama.terrain.field.Mask;

/** Sets new layers and species up so that they look right at once. */
public final class PlantPresets {
    private PlantPresets() {}

    /** Returns what a new layer for a mesh is called. Meshes of one name suit one layer. */
    public static String layerName(MeshSource mesh) {
        if (!(mesh instanceof PlantMesh plant)) {
            return mesh.getName() + " layer";
        }
        return switch (plant.getKind()) {
            case CONIFER, BROADLEAF -> "Woods";
            case BUSH -> "Bushes";
            case GRASS, FLOWERS -> "Meadow";
            case PEBBLE -> "Pebbles";
        };
    }

    /**
     * Suits a new layer to its first mesh. Built-in plants grow on the grass by themselves, and any other mesh waits
     * for the brush.
     *
     * @param templates the terrain's
     */
    public static void suit(PropLayer layer, MeshSource mesh, List<Template> templates) {
        if (!(mesh instanceof PlantMesh plant)) {
            return;
        }
        switch (plant.getKind()) {
            case CONIFER, BROADLEAF -> grow(layer, 80, 5, 0.9, 35, 3.5, 0);
            case BUSH -> grow(layer, 30, 4, 0.9, 40, 1.5, 0);
            case GRASS -> grow(layer, 100, 0.27, 0.15, 45, 0.2, 45);
            case FLOWERS -> grow(layer, 50, 0.7, 1, 45, 0.3, 40);
            case PEBBLE -> grow(layer, 50, 0.35, 0.7, 40, 0, 25);
        }
        Template wanted = plant.getKind() == PlantKind.PEBBLE ? Template.EARTH : Template.GRASS;
        for (Template template : templates) {
            if (layer.getRules().size() < Mask.MOST_FIELDS
                    && (template.colour().equals(wanted.colour())
                            || template.name()
                                    .toLowerCase(Locale.ROOT)
                                    .contains(wanted.name().toLowerCase(Locale.ROOT)))) {
                GroundRules.addTemplate(layer, template.name(), true);
            }
        }
    }

    /** Widens the spacing of a layer that has only one species and no plants yet, so that they do not overlap. */
    public static void makeRoom(PropLayer layer, Bounds species) {
        if (layer.getChildren().size() == 1 && layer.getDensity() == 0 && !species.isEmpty()) {
            layer.setSpacing(Math.max(layer.getSpacing(), Math.ceil(Math.hypot(species.size().x, species.size().z))));
        }
    }

    /** Suits a new species to its mesh. */
    static void suit(Prop species, MeshSource mesh) {
        if (!(mesh instanceof PlantMesh plant)) {
            return;
        }
        switch (plant.getKind()) {
            case CONIFER, BROADLEAF -> stand(species, 0.65, 1.2, 0, 0.035, 0.5);
            case BUSH -> stand(species, 0.6, 1.3, 0.4, 0.1, 1);
            case GRASS, FLOWERS -> stand(species, 0.7, 1.3, 0.8, 0.03, 5);
            case PEBBLE -> stand(species, 0.3, 1.5, 1, 0.3, 0);
        }
        species.setShadeSpread(0.25);
        species.setWeight(plant.getKind() == PlantKind.FLOWERS ? 0.03 : 1);
    }

    private static void grow(
            PropLayer layer,
            double percent,
            double spacing,
            double clumping,
            double steepest,
            double clearance,
            double reach) {
        layer.setDensity(percent);
        layer.setSpacing(spacing);
        layer.setClumping(clumping);
        layer.setSteepest(steepest);
        layer.setClearance(clearance);
        layer.setReach(reach);
    }

    private static void stand(
            Prop species, double smallest, double largest, double alignment, double sink, double sway) {
        species.setSmallest(smallest);
        species.setLargest(largest);
        species.setAlignment(alignment);
        species.setSink(sink);
        species.setSway(sway);
    }
}
