package org.diorama.render.internal;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.Illumination;
import org.diorama.graph.LightOptions;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.render.frame.ViewMode;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.light.EnvironmentMaps;
import org.diorama.render.internal.light.Lamps;
import org.diorama.render.internal.light.Sky;
import org.diorama.render.internal.voxel.VoxelGrid;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The lights of one picture, as far as its device can follow the scene.
 *
 * @param environment the sky where there is only a volume, whose cones need one
 */
record FrameLights(
        Picture picture,
        Sky sky,
        Lamps lamps,
        @Nullable EnvironmentLight environment,
        @Nullable BounceVolume volume) {
    static FrameLights of(Picture picture) {
        SceneGraph scene = picture.inputs().scene();
        Illumination light = scene.illumination();
        Device device = picture.device();
        EnvironmentLight around = light.environment();
        BounceVolume volume = light.volume();
        if (around == null && volume != null) {
            around = EnvironmentLight.of(new EnvironmentLight.Sky());
        }
        if (volume != null && !device.hasCompute()) {
            device.notice("Voxel light needs OpenGL 4.3, and " + device.name()
                    + " runs with 4.1. The scene has image-based light instead.");
            volume = null;
        } else if (volume == null && picture.view().mode() == ViewMode.VOXELS) {
            device.notice("There are no voxels to show. Add a voxel volume to the scene.");
        }
        Sky sky = new Sky(
                scene.sun(),
                scene.bounds(),
                !EnvironmentMaps.hidesSky(around),
                light.settings().fog());
        sky.dive(picture.view().viewpoint().position(), scene.terrains());
        return new FrameLights(picture, sky, Lamps.of(light, device), around, volume);
    }

    Sunlight sun() {
        return picture.inputs().scene().sun();
    }

    LightOptions settings() {
        return picture.illumination().settings();
    }

    /** Returns the bounds of the voxel grid, which are empty if there is no volume. */
    Bounds volumeBounds() {
        BounceVolume box = volume;
        return box == null ? Bounds.EMPTY : VoxelGrid.of(box, box.quality()).bounds();
    }

    /** Returns a key for caching light: equal lists mean the same objects in the same light, wherever the camera is. */
    List<Object> inputs() {
        EnvironmentLight around = environment;
        BounceVolume box = volume;
        boolean mayFlicker = picture.inputs().batches().stream()
                .flatMap(batch -> batch.asset().parts().stream())
                .anyMatch(part -> part.material().technique() != null);
        return List.of(
                mayFlicker ? picture.view().time() : 0,
                picture.inputs().batches(),
                picture.inputs().grounds(),
                sun(),
                lamps,
                around == null ? "" : around,
                box == null ? "" : box,
                picture.illumination().fields(),
                settings().fog(),
                settings().shadows(),
                settings().shadowQuality());
    }
}
