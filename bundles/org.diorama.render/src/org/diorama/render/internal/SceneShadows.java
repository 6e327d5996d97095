package org.diorama.render.internal;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.graph.Illumination;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Quality;
import org.diorama.render.internal.field.FieldShadows;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Resource;
import org.diorama.render.internal.gl.Slot;
import org.diorama.render.internal.light.Lighting;
import org.diorama.render.internal.light.ScreenLight;
import org.diorama.render.internal.light.ShadowMaps;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.MeshPass;

/**
 * The shadows of one picture. A mesh with a distance field casts through that where the scene asks for it, and every
 * other mesh through maps.
 */
final class SceneShadows implements Resource {
    private final Device device;
    private final MeshPass meshes;
    private final Slot<MappedShadows> allMaps = new Slot<>();
    private final Slot<MappedShadows> otherMaps = new Slot<>();
    private final Slot<FieldShadows> fields = new Slot<>();
    private Set<String> traced = Set.of();

    SceneShadows(Device device, MeshPass meshes) {
        this.device = device;
        this.meshes = meshes;
    }

    /** Comes first in each picture. */
    void begin(FrameLights frame) {
        Picture picture = frame.picture();
        Illumination light = picture.inputs().scene().illumination();
        List<Batch> casters = frame.settings().shadows() == LightOptions.Shadows.FIELDS && !picture.isHurried()
                ? FieldShadows.traceable(picture.inputs().batches(), light, device)
                : List.of();
        traced = casters.stream().map(Batch::id).collect(Collectors.toSet());
        if (isTraced()) {
            fields().update(casters, light);
        } else {
            fields.free();
            otherMaps.free();
        }
    }

    boolean isTraced() {
        return !traced.isEmpty();
    }

    /** The direct light on the solids that the camera sees, but for what {@link #trace} adds. */
    Lighting onSolids(FrameLights frame) {
        return untraced(frame, frame.lamps().direct(), frame.picture().isHurried() ? 0 : ShadowMaps.MOST_CASCADES);
    }

    /** The light that bounces. It does not depend on the camera. */
    Lighting onVoxels(FrameLights frame) {
        Lighting mapped = untraced(frame, frame.lamps().indirect(), 0);
        return isTraced() ? mapped.and(fields().rays()) : mapped;
    }

    /** The direct light on what has no pixel of its own to trace for, with maps of everything. */
    Lighting aside(FrameLights frame, boolean followsCamera) {
        int cascades = followsCamera && !frame.picture().isHurried() ? ShadowMaps.MOST_CASCADES : 0;
        return maps(allMaps, frame).update(frame, batch -> true, frame.lamps().direct(), cascades);
    }

    Lighting trace(FrameLights frame, ScreenLight screen) {
        boolean shines =
                frame.sun().gives().isDirect() && frame.sky().sunLight().lengthSquared() > 0;
        fields().trace(
                        screen,
                        frame.sky(),
                        shines ? frame.sun().size() : -1,
                        frame.lamps(),
                        frame.settings().shadowQuality());
        return screen.lighting("TRACED_SHADOWS");
    }

    private Lighting untraced(FrameLights frame, List<LampLight> lamps, int cascades) {
        return maps(isTraced() ? otherMaps : allMaps, frame)
                .update(frame, batch -> !traced.contains(batch.id()), lamps, cascades);
    }

    private MappedShadows maps(Slot<MappedShadows> slot, FrameLights frame) {
        Quality quality =
                frame.picture().isHurried() ? Quality.LOW : frame.settings().shadowQuality();
        return slot.get(quality, () -> new MappedShadows(device, meshes, quality));
    }

    private FieldShadows fields() {
        return fields.get(device, () -> new FieldShadows(device));
    }

    @Override
    public void free() {
        Stream.of(allMaps, otherMaps, fields).forEach(Resource::free);
    }
}
