package org.diorama.scene.export;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.diorama.graph.export.GlbOptions;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.WriteOptions;

/**
 * How exactly an export follows the scene.
 *
 * @param accuracy in metres, by which a moving point may be off at any time
 * @param terrainError in metres, by which a terrain's mesh may miss the ground; none for what suits each terrain
 * @param terrainTextureSize the pixels along the longer side of a terrain's image; none for what suits each terrain
 * @param instancesStill whether instances that never move are written as {@code EXT_mesh_gpu_instancing}
 */
public record ExportOptions(
        double accuracy, OptionalDouble terrainError, OptionalInt terrainTextureSize, boolean instancesStill) {
    public static final ExportOptions DEFAULT =
            new ExportOptions(0.001, OptionalDouble.empty(), OptionalInt.empty(), false);
    public static final double FINEST = 1e-4;
    public static final double COARSEST = 1;

    GlbOptions forGlb() {
        return new GlbOptions(accuracy, true, instancesStill);
    }

    public WriteOptions forTerrain(Terrain terrain) {
        WriteOptions suited = WriteOptions.defaultsFor(terrain);
        return new WriteOptions(
                suited.engine(),
                suited.type(),
                null,
                terrainError.orElse(suited.meshError()),
                terrainTextureSize.orElse(suited.textureSize()));
    }
}
