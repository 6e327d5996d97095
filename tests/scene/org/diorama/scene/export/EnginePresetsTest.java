package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g3d.loader.G3dModelLoader;
import com.badlogic.gdx.graphics.g3d.model.data.ModelData;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMesh;
import com.badlogic.gdx.utils.JsonReader;
import com.jme3.math.Vector2f;
import com.jme3.scene.VertexBuffer;
import com.jme3.terrain.geomipmap.TerrainPatch;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.terrain.heightmap.RawHeightMap;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.scene.export.presets.ExportPresets;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each engine loads a terrain that slopes differently along X and Z, and has a colour of its own in each quarter. */
class EnginePresetsTest {
    private static final int[] COLOURS = {0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0x00ffff};
    private static final double WIDTH = 2 * 199;
    private static final double DEPTH = 3 * 149;

    @TempDir
    Path folder;

    @Test
    void jMonkeyEngineHasTheHeightsAndTexturesInPlace() throws Exception {
        export("jme");
        Properties settings = new Properties();
        settings.load(new StringReader(Files.readString(folder.resolve("hill.properties"))));
        ToDoubleFunction<String> number = key -> Double.parseDouble(settings.getProperty(key));
        int size = (int) number.applyAsDouble("size");
        assertEquals(257, size);
        var heights = new RawHeightMap(
                folder.resolve(settings.getProperty("heights")).toString(), size, RawHeightMap.FORMAT_16BITLE, false);
        TerrainQuad quad = new TerrainQuad("hill", 65, size, heights.getHeightMap());
        quad.setLocalScale((float) number.applyAsDouble("scale.x"), (float) number.applyAsDouble("scale.y"), (float)
                number.applyAsDouble("scale.z"));
        quad.setLocalTranslation(
                (float) number.applyAsDouble("translation.x"), (float) number.applyAsDouble("translation.y"), (float)
                        number.applyAsDouble("translation.z"));
        quad.updateGeometricState();
        List<TerrainPatch> patches = new ArrayList<>();
        quad.getAllTerrainPatches(patches);
        assertEquals(16, patches.size());
        for (TerrainPatch patch : patches) {
            int middle = 32 * 65 + 32;
            FloatBuffer positions = patch.getMesh().getFloatBuffer(VertexBuffer.Type.Position);
            FloatBuffer uvs = patch.getMesh().getFloatBuffer(VertexBuffer.Type.TexCoord);
            var at = patch.localToWorld(
                    new com.jme3.math.Vector3f(
                            positions.get(3 * middle), positions.get(3 * middle + 1), positions.get(3 * middle + 2)),
                    null);
            assertEquals(height(at.x, at.z), at.y, 0.01);
            assertEquals(at.y, quad.getHeight(new Vector2f(at.x, at.z)) + quad.getLocalTranslation().y, 0.01);
            assertColour(at.x, at.z, blend(settings, uvs.get(2 * middle), uvs.get(2 * middle + 1)));
        }
        try (var definition = TerrainQuad.class.getResourceAsStream("/Common/MatDefs/Terrain/TerrainLighting.j3md")) {
            List<String> words = List.of(new String(definition.readAllBytes(), StandardCharsets.UTF_8).split("\\s+"));
            settings.stringPropertyNames().stream()
                    .filter(key -> key.contains("Map"))
                    .forEach(key -> assertTrue(words.contains(key), key));
        }
        assertEquals(WIDTH / 8, number.applyAsDouble("DiffuseMap_1_scale"));
    }

    @Test
    void libGdxHasTheHeightsAndColoursInPlaceAndFacesUp() throws Exception {
        export("libgdx");
        ModelData model = new G3dModelLoader(new JsonReader())
                .loadModelData(new FileHandle(folder.resolve("hill.g3dj").toFile()));
        BufferedImage image =
                ImageIO.read(new File(model.materials.first().textures.first().fileName));
        assertEquals(List.of(4, 4), List.of(model.meshes.size, model.nodes.size));
        double area = 0;
        for (ModelMesh mesh : model.meshes) {
            float[] v = mesh.vertices;
            IntFunction<Vector3d> corner = i -> new Vector3d(v[8 * i], v[8 * i + 1], v[8 * i + 2]);
            for (int i = 0; i < v.length / 8; i++) {
                assertEquals(height(v[8 * i], v[8 * i + 2]), v[8 * i + 1], 1e-3);
                assertColour(v[8 * i], v[8 * i + 2], pixel(image, v[8 * i + 6], v[8 * i + 7]));
            }
            short[] indices = mesh.parts[0].indices;
            for (int i = 0; i < indices.length; i += 3) {
                Vector3d first = corner.apply(indices[i]);
                area += corner.apply(indices[i + 1])
                                .sub(first)
                                .cross(corner.apply(indices[i + 2]).sub(first))
                                .y
                        / 2;
            }
        }
        assertEquals(WIDTH * DEPTH, area, 1e-3);
    }

    private void export(String preset) throws IOException {
        float[] samples = new float[200 * 150];
        IntStream.range(0, samples.length).forEach(i -> samples[i] = (float) height(2 * (i % 200), 3 * (i / 200)) / 2);
        Terrain terrain = Terrain.of(HeightField.of(200, 150, new GridScale(2, 3, 2), samples))
                .withTemplates(IntStream.of(COLOURS)
                        .mapToObj(rgb -> new Template("T" + rgb, ImageSource.NONE, ImageSource.NONE, Rgb.of(rgb), 8, 1))
                        .toList());
        terrain = terrain.withTextures(TextureMap.of(terrain.heights().tiling(), 1, (x, y) -> {
            float[] weights = new float[COLOURS.length];
            weights[quarter(2 * x, 3 * y)] = 3;
            weights[4] = 1;
            return Texel.of(weights);
        }));
        FolderExport.run(
                SceneExport.of(terrain, folder.resolve("Hill.terrain")),
                ExportPresets.find(preset).orElseThrow(),
                folder,
                Progress.NONE);
    }

    private static double height(double x, double z) {
        return -20 + 0.1 * x + 0.3 * z;
    }

    private static int quarter(double x, double z) {
        return (x < WIDTH / 2 ? 0 : 1) + (z < DEPTH / 2 ? 0 : 2);
    }

    private static void assertColour(double x, double z, Vector3d colour) {
        if (Math.abs(x - WIDTH / 2) > 8 && Math.abs(z - DEPTH / 2) > 8) {
            assertEquals(
                    0,
                    rgb(COLOURS[quarter(x, z)]).lerp(rgb(COLOURS[4]), 0.25).distance(colour),
                    3,
                    "at " + x + ", " + z);
        }
    }

    /** As TerrainLighting.frag blends. The engine turns images over as it loads them. */
    private Vector3d blend(Properties settings, float u, float v) throws IOException {
        Vector3d colour = new Vector3d();
        for (int layer = 0; layer < COLOURS.length; layer++) {
            BufferedImage alphas =
                    ImageIO.read(folder.resolve(settings.getProperty(layer < 4 ? "AlphaMap" : "AlphaMap_1"))
                            .toFile());
            BufferedImage texture =
                    ImageIO.read(folder.resolve(settings.getProperty(layer == 0 ? "DiffuseMap" : "DiffuseMap_" + layer))
                            .toFile());
            int rgba = Integer.rotateLeft(
                    alphas.getRGB((int) (u * alphas.getWidth()), (int) ((1 - v) * alphas.getHeight())), 8);
            colour.lerp(pixel(texture, 0, 0), (rgba >>> 24 - 8 * (layer % 4) & 255) / 255.0);
        }
        return colour;
    }

    private static Vector3d pixel(BufferedImage image, double u, double v) {
        return rgb(image.getRGB((int) (u * (image.getWidth() - 1)), (int) (v * (image.getHeight() - 1))));
    }

    private static Vector3d rgb(int packed) {
        return new Vector3d(packed >> 16 & 255, packed >> 8 & 255, packed & 255);
    }
}
