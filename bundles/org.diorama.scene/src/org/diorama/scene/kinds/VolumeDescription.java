package org.diorama.scene.kinds;

import org.diorama.graph.BounceVolume;
import org.diorama.graph.Quality;
import org.diorama.model.scene.VoxelVolume;
import org.diorama.scene.keys.ElementValues;
import org.joml.Matrix4d;

/** The box in which light bounces. */
record VolumeDescription(ElementValues<VoxelVolume> values) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        return CompiledContent.of(
                values,
                tree.context(),
                box -> new BounceVolume(
                        box.getId(),
                        new Matrix4d(),
                        box.getSize(),
                        Quality.valueOf(box.getQuality().name()),
                        box.getBounces(),
                        box.getStrength(),
                        box.isReflections()));
    }
}
