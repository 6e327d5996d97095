package org.diorama.graph.light;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldShape;
import org.diorama.graph.SceneObject;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;

/**
 * What lights a scene beside the sun, and how.
 *
 * @param fields those baked so far. A mesh without one casts its shadow through a map.
 */
public record Illumination(
        List<Lamp> lamps,
        @Nullable Environment environment,
        @Nullable VoxelVolume volume,
        LightSettings settings,
        Map<FieldShape, DistanceField> fields) {
    public static final Illumination DEFAULT = new Illumination(List.of(), null, null, LightSettings.DEFAULT, Map.of());

    public Illumination {
        lamps = List.copyOf(lamps);
        fields = Map.copyOf(fields);
    }

    /** Whether light is traced for each pixel, which is slow without a GPU. */
    public boolean isTraced() {
        return volume != null || settings.shadows() == LightSettings.Shadows.FIELDS;
    }

    public Illumination withFields(Map<FieldShape, DistanceField> others) {
        return new Illumination(lamps, environment, volume, settings, others);
    }

    /** The shapes whose distance fields the shadows of these objects need, baked or not. */
    public List<FieldShape> shapesFor(List<SceneObject> objects) {
        Set<FieldShape> shapes = new LinkedHashSet<>();
        for (SceneObject object :
                settings.shadows() == LightSettings.Shadows.FIELDS ? objects : List.<SceneObject>of()) {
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
        Environment around = environment;
        if (around != null) {
            ids.add(around.id());
        }
        VoxelVolume box = volume;
        if (box != null) {
            ids.add(box.id());
        }
        return ids;
    }

    /** A copy with one value of a node changed. An id or a feature that it does not have changes nothing. */
    public Illumination with(String nodeId, Change change) {
        Environment around = environment;
        VoxelVolume box = volume;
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
        Environment around = environment;
        VoxelVolume box = volume;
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
