package org.diorama.graph;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldShape;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What lights a scene beside the sun, and how.
 *
 * @param fields those baked so far. A mesh without one casts its shadow through a map.
 */
public record Illumination(
        List<LampLight> lamps,
        @Nullable EnvironmentLight environment,
        @Nullable BounceVolume volume,
        LightOptions settings,
        Map<FieldShape, DistanceField> fields) {

    public Illumination {
        lamps = List.copyOf(lamps);
        fields = Map.copyOf(fields);
    }

    /** Whether light is traced for each pixel, which is slow without a GPU. */
    public boolean isTraced() {
        return volume != null || settings.shadows() == LightOptions.Shadows.FIELDS;
    }

    /** Whether a rectangle casts through shadow maps, which give its penumbra only in the mean of many samples. */
    public boolean hasSampledShadows() {
        return settings.shadows() == LightOptions.Shadows.MAPS
                && lamps.stream().anyMatch(lamp -> lamp.isRectangle() && lamp.shadows());
    }

    /** Returns the shapes whose distance fields the shadows of these objects need, baked or not. */
    public List<FieldShape> shapesFor(List<SceneObject> objects) {
        Set<FieldShape> shapes = new LinkedHashSet<>();
        for (SceneObject object :
                settings.shadows() == LightOptions.Shadows.FIELDS ? objects : List.<SceneObject>of()) {
            object.asset()
                    .filter(mesh -> mesh.rig() == null)
                    .map(FieldShape::of)
                    .ifPresent(shapes::add);
        }
        return shapes.stream().filter(shape -> !shape.isEmpty()).toList();
    }

    public EnvironmentLight environmentOrSky() {
        EnvironmentLight given = environment;
        return given == null ? EnvironmentLight.of(new EnvironmentLight.Sky()) : given;
    }
}
