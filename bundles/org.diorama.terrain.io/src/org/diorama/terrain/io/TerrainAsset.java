package org.diorama.terrain.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.io.map.ColourMap;
import org.diorama.terrain.io.mesh.Simplifier;
import org.diorama.terrain.io.mesh.TerrainMesh;

/** Turns a terrain into plain meshes, for the export of a scene. */
public final class TerrainAsset {
    public static final Set<TerrainPart> CARRIED =
            Set.of(TerrainPart.HEIGHTS, TerrainPart.PAINT, TerrainPart.WATER, TerrainPart.OVERLAY);

    private static final double WATER_OPACITY = 0.93;

    private TerrainAsset() {}

    /**
     * Returns the simplified ground with one colour image, and a translucent sheet for each body of water.
     *
     * @param feet where things stand, as for {@link Simplifier}
     * @param file is named in messages
     * @param notes receives a sentence for each image that cannot be read
     */
    public static MeshAsset of(
            Terrain terrain, double[] feet, WriteOptions options, Path file, List<String> notes, Progress progress)
            throws InputException {
        Simplifier simplified = new Simplifier(terrain.heights(), options.meshError(), feet, progress.part(0, 0.5));
        long bytes = simplified.triangles() * TerrainMesh.BYTES_PER_TRIANGLE;
        Limits.requireAtMost(file, bytes, Integer.MAX_VALUE, "bytes of terrain at this error");
        Limits.requireMemory(file, bytes + 12L * options.textureSize() * options.textureSize());
        Pixels colours = ColourMap.of(terrain, options.textureSize(), notes).opaque(progress.part(0.5, 1));
        List<MeshAsset.Part> parts =
                new ArrayList<>(List.of(TerrainMesh.ground(terrain.heights(), simplified, colours)));
        terrain.waters().stream()
                .filter(water -> water.sizeX() * water.sizeZ() > 0)
                .forEach(water -> parts.add(sheet(water)));
        return new MeshAsset(parts);
    }

    private static MeshAsset.Part sheet(Water water) {
        TriangleMesh plane = Shape.PLANE.mesh(new Vec3(water.sizeX(), 0, water.sizeZ()));
        Vec3 centre = new Vec3(water.x() + water.sizeX() / 2, water.level(), water.z() + water.sizeZ() / 2);
        float[] positions = plane.positions().clone();
        for (int i = 0; i < positions.length; i++) {
            positions[i] += (float) centre.get(i % 3);
        }
        Material material = Material.plain(water.colour(), 0.1).toBuilder()
                .name("Water")
                .blended(true)
                .set(MaterialFactor.OPACITY, WATER_OPACITY)
                .build();
        return new MeshAsset.Part(plane.with(Attribute.POSITION, positions), material);
    }
}
