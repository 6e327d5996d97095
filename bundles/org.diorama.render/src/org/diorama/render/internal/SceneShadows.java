package org.diorama.render.internal;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.graph.Illumination;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Quality;
import org.diorama.render.internal.field.FieldShadows;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.ResourceSlot;
import org.diorama.render.internal.light.ScreenLight;
import org.diorama.render.internal.light.ShadowMaps;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.MeshPass;
import org.diorama.render.internal.pass.Lighting;

/**
 * The shadows of one picture. A mesh with a distance field casts through that where the scene asks for it, and every
 * other mesh through maps.
 */
final class SceneShadows extends CompoundResource {
    private final Device device;
    private final MeshPass meshes;
    private final ResourceSlot<MappedShadows> allMaps = own(new ResourceSlot<>());
    private final ResourceSlot<MappedShadows> otherMaps = own(new ResourceSlot<>());
    private final ResourceSlot<FieldShadows> fields = own(new ResourceSlot<>());
    private Set<String> traced = Set.of();

    SceneShadows(Device device, MeshPass meshes) {
        this.device = device;
        this.meshes = meshes;
    }

    /** Decides which meshes cast through their distance fields. It must be called first for each picture. */
    void begin(FrameLights frame) {
        Picture picture = frame.picture();
        Illumination light = picture.illumination();
        List<Batch> casters = frame.settings().shadows() == LightOptions.Shadows.FIELDS && !picture.isFastDraft()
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

    /** Returns the direct light on the opaque surfaces that the camera sees, without what {@link #trace} adds. */
    Lighting onOpaque(FrameLights frame) {
        return untraced(frame, frame.lamps().direct(), frame.picture().isFastDraft() ? 0 : ShadowMaps.MOST_CASCADES);
    }

    /** Returns the direct light on the voxels, from where it bounces. It does not depend on the camera. */
    Lighting onVoxels(FrameLights frame) {
        Lighting mapped = untraced(frame, frame.lamps().indirect(), 0);
        return isTraced() ? mapped.and(fields().rays()) : mapped;
    }

    /** Returns the direct light on surfaces for which no shadows are traced per pixel. Every caster is in its maps. */
    Lighting secondary(FrameLights frame, boolean followsCamera) {
        int cascades = followsCamera && !frame.picture().isFastDraft() ? ShadowMaps.MOST_CASCADES : 0;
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

    private MappedShadows maps(ResourceSlot<MappedShadows> slot, FrameLights frame) {
        Quality quality =
                frame.picture().isFastDraft() ? Quality.LOW : frame.settings().shadowQuality();
        return slot.get(quality, () -> new MappedShadows(device, meshes, quality));
    }

    private FieldShadows fields() {
        return fields.get(device, () -> new FieldShadows(device));
    }
}
