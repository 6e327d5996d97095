package org.diorama.graph;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldShape;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;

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
    public static final Illumination DEFAULT = new Illumination(List.of(), null, null, LightOptions.DEFAULT, Map.of());

    public Illumination {
        lamps = List.copyOf(lamps);
        fields = Map.copyOf(fields);
    }

    /** Whether light is traced for each pixel, which is slow without a GPU. */
    public boolean isTraced() {
        return volume != null || settings.shadows() == LightOptions.Shadows.FIELDS;
    }

    public Illumination withFields(Map<FieldShape, DistanceField> others) {
        return new Illumination(lamps, environment, volume, settings, others);
    }

    /** The shapes whose distance fields the shadows of these objects need, baked or not. */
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

    /** Of the nodes that it came from. */
    public List<String> ids() {
        List<String> ids = new ArrayList<>(List.of(settings.id()));
        lamps.forEach(lamp -> ids.add(lamp.id()));
        EnvironmentLight around = environment;
        if (around != null) {
            ids.add(around.id());
        }
        BounceVolume box = volume;
        if (box != null) {
            ids.add(box.id());
        }
        return ids;
    }

    /** A copy with one value of a node changed. An id or a feature that it does not have changes nothing. */
    public Illumination with(String nodeId, Change change) {
        EnvironmentLight around = environment;
        BounceVolume box = volume;
        return new Illumination(
                lamps.stream()
                        .map(lamp -> lamp.id().equals(nodeId) ? lamp.with(change) : lamp)
                        .toList(),
                around != null && around.id().equals(nodeId) ? around.with(change) : around,
                box != null && box.id().equals(nodeId) ? box.with(change) : box,
                settings.id().equals(nodeId) ? settings.with(change) : settings,
                fields);
    }

    /** A copy with a lamp, the probe or the volume at another place in the world. */
    public Illumination withTransform(String nodeId, Matrix4dc transform) {
        EnvironmentLight around = environment;
        BounceVolume box = volume;
        return new Illumination(
                lamps.stream()
                        .map(lamp -> lamp.id().equals(nodeId) ? lamp.withTransform(transform) : lamp)
                        .toList(),
                around != null && around.id().equals(nodeId) ? around.withTransform(transform) : around,
                box != null && box.id().equals(nodeId) ? box.withTransform(transform) : box,
                settings,
                fields);
    }
}
