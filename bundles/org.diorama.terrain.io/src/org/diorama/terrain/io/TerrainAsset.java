package org.diorama.terrain.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterSheet;
import org.diorama.terrain.io.map.ColourMap;
import org.diorama.terrain.io.map.MapImage;
import org.diorama.terrain.io.map.TemplateTextures;
import org.diorama.terrain.io.mesh.Simplifier;
import org.diorama.terrain.io.mesh.StripMeshes;
import org.diorama.terrain.io.mesh.TerrainMesh;

/**
 * A terrain as plain meshes: the simplified ground with one colour image, its roads' strips, and sheets for its water.
 */
public final class TerrainAsset {
    public static final Set<TerrainPart> CARRIED = Set.of(
            TerrainPart.HEIGHTS,
            TerrainPart.PAINT,
            TerrainPart.WATER,
            TerrainPart.OVERLAY,
            TerrainPart.LAKES_AND_RIVERS,
            TerrainPart.STRIPS,
            TerrainPart.HOLES,
            TerrainPart.TINT);

    private static final double WATER_OPACITY = 0.93;

    private final Terrain terrain;
    private final Simplifier simplified;
    private final MapImage colours;
    private final List<MeshAsset.Part> strips;

    /**
     * Simplifies the ground, which stays exact under the strips.
     *
     * @param feet where things stand, as for {@link Simplifier}
     * @param notes receives a sentence for each image that cannot be read
     */
    TerrainAsset(Terrain terrain, double[] feet, WriteOptions options, List<String> notes, Progress progress) {
        this.terrain = terrain;
        double[] exact = DoubleStream.concat(DoubleStream.of(feet), StripMeshes.footprint(terrain))
                .toArray();
        simplified = new Simplifier(terrain, options.meshError(), exact, progress);
        colours = ColourMap.of(terrain, options.textureSize(), notes);
        strips = StripMeshes.of(terrain, template -> TemplateTextures.colour(template, notes));
    }

    /**
     * Returns the meshes of a terrain, for the export of a scene.
     *
     * @param file is named in messages
     */
    public static MeshAsset of(
            Terrain terrain, double[] feet, WriteOptions options, Path file, List<String> notes, Progress progress)
            throws InputException {
        return new MeshAsset(new TerrainAsset(terrain, feet, options, notes, progress.part(0, 0.5))
                .parts(file, progress.part(0.5, 1)));
    }

    /** Returns the number of the ground's triangles. */
    long triangles() {
        return simplified.triangles();
    }

    MapImage colours() {
        return colours;
    }

    /** Returns the memory that making and writing the meshes takes. */
    long workingBytes() {
        return triangles() * TerrainMesh.BYTES_PER_TRIANGLE + 12L * colours.width() * colours.height();
    }

    List<MeshAsset.Part> parts(Path file, Progress progress) throws InputException {
        Limits.requireAtMost(file, workingBytes(), Integer.MAX_VALUE, "bytes of terrain at this error");
        Limits.requireMemory(file, workingBytes());
        if (triangles() == 0) {
            throw new InputException(file, "a terrain that is all holes has no ground to write");
        }
        List<MeshAsset.Part> parts =
                new ArrayList<>(List.of(TerrainMesh.ground(terrain.heights(), simplified, colours.opaque(progress))));
        parts.addAll(strips);
        // A sea's whole reach would make other programs frame the land as a speck.
        double margin = 2 * Math.max(terrain.bounds().maxX(), terrain.bounds().maxZ());
        terrain.waters().stream()
                .map(water -> water.bounded(terrain.bounds(), margin))
                .filter(water -> water.sizeX() * water.sizeZ() > 0)
                .forEach(water -> parts.add(plane(water)));
        for (WaterSheet sheet : terrain.landmarks().sheets()) {
            float[] positions = sheet.positions();
            int corners = positions.length / 3;
            parts.add(water(
                    TerrainMesh.of(
                            positions,
                            new float[2 * corners],
                            IntStream.range(0, corners).toArray()),
                    sheet.look().colour()));
        }
        return parts;
    }

    private static MeshAsset.Part plane(Water water) {
        TriangleMesh plane = Shape.PLANE.mesh(new Vec3(water.sizeX(), 0, water.sizeZ()));
        Vec3 centre = new Vec3(water.x() + water.sizeX() / 2, water.level(), water.z() + water.sizeZ() / 2);
        float[] positions = plane.positions().clone();
        for (int i = 0; i < positions.length; i++) {
            positions[i] += (float) centre.get(i % 3);
        }
        return water(plane.with(Attribute.POSITION, positions), water.colour());
    }

    private static MeshAsset.Part water(TriangleMesh mesh, Rgb colour) {
        return new MeshAsset.Part(
                mesh,
                Material.plain(colour, 0.1).toBuilder()
                        .name("Water")
                        .blended(true)
                        .set(MaterialFactor.OPACITY, WATER_OPACITY)
                        .build());
    }
}
