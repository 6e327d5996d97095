package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Sampling;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.diorama.graph.export.GlbOptions;
import org.diorama.graph.export.GlbSize;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.EasingKind;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ShapeKind;
import org.diorama.render.Snapshots;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.edit.SceneParts;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneExportTest {
    @TempDir
    static Path folder;

    private static Path file;
    private static GlbFile glb;

    @BeforeAll
    static void export() throws IOException {
        file = Exports.export(Exports.FIXTURE, folder);
        glb = new GlbFile(file);
    }

    @Test
    void posesAreWithinAMillimetreOnFramesAndBetweenThem() throws IOException {
        Map<Double, Map<String, Matrix4d>> played = new HashMap<>();
        Exports.times(Exports.FIXTURE, 400).forEach(time -> played.put(time, glb.poses(time)));
        assertEquals(0, Exports.largestError(Exports.FIXTURE, played), 0.001);
        assertEquals(1, glb.json.get("animations").size());
        assertFalse(glb.json.has("extensionsRequired"));
    }

    @Test
    void stackedCopiesAreHiddenByStepKeys() {
        Map<String, Matrix4d> stacked = glb.poses(1.3);
        assertEquals(
                List.of(1L, 0L, 0L, 0L, 0L),
                IntStream.range(0, 5)
                        .mapToObj(i -> Math.round(stacked.get("Vases." + i).determinant3x3()))
                        .toList());
        for (JsonNode channel : glb.json.at("/animations/0/channels")) {
            String node = glb.json
                    .get("nodes")
                    .get(channel.at("/target/node").asInt())
                    .get("name")
                    .asText();
            JsonNode sampler = glb.json
                    .at("/animations/0/samplers")
                    .get(channel.get("sampler").asInt());
            boolean hides = node.startsWith("Vases")
                    && channel.at("/target/path").asText().equals("scale");
            assertEquals(hides, sampler.path("interpolation").asText().equals("STEP"), node);
        }
        assertEquals(
                glb.named("nodes", "Vases.0").get("mesh"),
                glb.named("nodes", "Vases.4").get("mesh"));
    }

    @Test
    void ofAThousandInstancesOnlyTheOneThatMovesHasKeys() throws IOException {
        String grids = """
                <children xsi:type="diorama:Generator">
                  <settings key="columns" value="37"/><settings key="rows" value="27"/></children>
                <children xsi:type="diorama:Generator" position="0 %d 0">
                  <settings key="columns" value="1"/><settings key="rows" value="1"/></children>""";
        Path scene = Exports.scene(folder, "one", """
                  <meshes xsi:type="diorama:ShapeMesh" id="cube"/>
                  <nodes xsi:type="diorama:Animator" id="a" name="Cubes" mesh="cube" start="from">
                    <children xsi:type="diorama:Group" id="from">%s</children>
                    <children xsi:type="diorama:Group" id="to">%s</children>
                    <legs target="to" duration="10" hold="5" curve="linear"/>
                  </nodes>""".formatted(grids.formatted(5), grids.formatted(9)));
        GlbFile one = new GlbFile(Exports.export(scene, folder));
        assertEquals(1, one.json.get("meshes").size());
        assertEquals(1, one.json.at("/animations/0/channels").size());
        assertEquals(
                "Cubes.999",
                one.json
                        .get("nodes")
                        .get(one.json.at("/animations/0/channels/0/target/node").asInt())
                        .get("name")
                        .asText());
        // It waits, flies straight from 6 s to 10 s, and holds.
        assertArrayEquals(new float[] {0, 6, 10, 15}, one.floats(one.json.at("/animations/0/samplers/0/input")), 1e-4f);
    }

    @Test
    void nodesKeepTheirPropertiesLensesAndLights() {
        assertEquals(
                "{\"team\":\"red\",\"lives\":3,\"code\":\"007\",\"boss\":true}",
                glb.named("nodes", "Spawn \"\u00e9\"").get("extras").toString());
        assertTrue(glb.named("nodes", "Secret").isMissingNode());
        assertEquals(Math.PI / 3, glb.json.at("/cameras/0/perspective/yfov").asDouble(), 1e-9);
        assertEquals(Math.PI / 4, light("Spot").at("/spot/outerConeAngle").asDouble(), 1e-9);
        assertEquals(7, light("Spot").get("range").asDouble());
        assertEquals("directional", light("Sun").get("type").asText());
        Vector3d shines = glb.poses(0).get("Sun").transformDirection(new Vector3d(0, 0, -1));
        assertEquals(0, shines.distance(0, -Math.sqrt(0.5), -Math.sqrt(0.5)), 1e-6);
    }

    @Test
    void materialsAndGeneratedTexturesComeBack() throws IOException {
        Map<String, MeshAsset.Part> parts = new HashMap<>();
        MeshFiles.read(file).parts().forEach(part -> parts.put(part.material().name(), part));
        Material glass = parts.get("Glass").material();
        assertEquals(
                List.of(new Vec3(1, 0, 0), 0.25, true, true, new Vec3(0, 5, 0)),
                List.of(
                        glass.baseColour(),
                        glass.get(MaterialFactor.OPACITY),
                        glass.blended(),
                        glass.doubleSided(),
                        glass.emission()));
        Material bricks = parts.get("Bricks").material();
        assertEquals(
                List.of(2.0, 0.5),
                List.of(bricks.get(MaterialFactor.NORMAL_SCALE), bricks.get(MaterialFactor.ALPHA_CUTOFF)));
        assertArrayEquals(
                GeneratedTexture.BRICKS.colour().rgba(), bricks.baseTexture().rgba());
        MaterialMap normals = bricks.maps().get(MaterialMap.Slot.NORMAL);
        assertArrayEquals(
                GeneratedTexture.BRICKS.normals().rgba(), normals.pixels().rgba());
        assertEquals(Sampling.Wrap.MIRROR, normals.sampling().down());
        // A metre of the arch, at three repeats.
        assertEquals(
                3,
                IntStream.range(0, 8)
                        .mapToDouble(i -> parts.get("Bricks").mesh().uvs()[i])
                        .max()
                        .orElseThrow(),
                1e-6);
    }

    @Test
    void aContinuousTextureIsOneOverThePiecesAtRest() {
        Map<String, Matrix4d> laid = glb.poses(2);
        int onTop = 0;
        for (int i = 0; i < 6; i++) {
            JsonNode attributes = glb.primitive("Floor." + i).get("attributes");
            assertEquals(glb.primitive("Floor.0").at("/attributes/POSITION"), attributes.get("POSITION"));
            float[] positions = glb.floats(attributes.get("POSITION"));
            float[] uvs = glb.floats(attributes.get("TEXCOORD_0"));
            float[] normals = glb.floats(attributes.get("NORMAL"));
            Matrix4d inFloor = laid.get("Floor").invert(new Matrix4d()).mul(laid.get("Floor." + i));
            for (int v = 0; v < uvs.length / 2; v++) {
                Vector3d place = inFloor.transformPosition(
                        new Vector3d(positions[3 * v], positions[3 * v + 1], positions[3 * v + 2]));
                if (normals[3 * v + 1] > 0.5) {
                    assertEquals(2 * (place.x - 0.1), uvs[2 * v], 1e-4);
                    assertEquals(2 * (place.z - 0.3) / 4, uvs[2 * v + 1], 1e-4);
                    onTop++;
                }
            }
        }
        assertEquals(24, onTop);
    }

    @Test
    void readBackAsAMeshFileItLooksTheSame() throws Exception {
        Path scene = Exports.scene(folder, "look", """
                <meshes xsi:type="diorama:ShapeMesh" id="ball" shape="sphere"/>
                <meshes xsi:type="diorama:ShapeMesh" id="arch" shape="arch"/>
                <materials xsi:type="diorama:StandardMaterial" id="cast" pattern="cobbles" textureScale="0.4"
                    continuous="true" continuousOffset="0.1 0.2 0.3" continuousScale="1 2 1.5"/>
                <materials xsi:type="diorama:StandardMaterial" id="down" normalTexture="down.png" directX="true"
                    textureScale="0.3" normalScale="2"/>
                <nodes xsi:type="diorama:MeshNode" mesh="arch" material="down" position="0 1.3 0" scale="-2 1 1"/>
                <nodes xsi:type="diorama:Copies" mesh="ball" material="cast" formation="row">
                  <children xsi:type="diorama:Generator" id="row" turnJitter="180 180 180" scale="1 1 -1">
                    <settings key="columns" value="2"/><settings key="rows" value="1"/>
                  </children>
                </nodes>""");
        ImageFiles.writePng(GeneratedTexture.COBBLES.normals(), folder.resolve("down.png"));
        SceneGraph ours = SceneCompiler.compile(scene).runtime();
        MeshObject read = new MeshObject("read", new Matrix4d(), MeshFiles.read(Exports.export(scene, folder)));
        Viewpoint view = Viewpoint.lookingAt(new Vector3d(1, 1.5, 3), new Vector3d(0, 0.8, 0), 45);
        byte[] expected = Snapshots.render(ours, view, 0, 128, 128).rgba();
        byte[] seen = Snapshots.render(
                        ours.without(ours.objects().stream()
                                        .map(SceneObject::id)
                                        .collect(Collectors.toSet()))
                                .with(List.of(read)),
                        view,
                        0,
                        128,
                        128)
                .rgba();
        long differing = IntStream.range(0, seen.length)
                .filter(i -> Math.abs((seen[i] & 255) - (expected[i] & 255)) > 8)
                .count();
        assertEquals(0, differing, 100);
    }

    @Test
    void terrainAndPropsAreWhereTheSceneHasThem() throws IOException {
        Path valley = TestData.checkout().resolve("examples/valley.terrain");
        Files.copy(valley, folder.resolve("valley.terrain"));
        Path scene = Exports.scene(folder, "land", """
                  <meshes xsi:type="diorama:ShapeMesh" id="cube"/>
                  <nodes xsi:type="diorama:TerrainNode" id="t" name="Land" file="valley.terrain"
                      position="7 1 0" rotation="0 90 0">
                    <children xsi:type="diorama:Group" id="g" name="Moved" position="0 50 0">
                      <children xsi:type="diorama:PropLayer" id="l" name="Layer">
                        <children xsi:type="diorama:Prop" id="p" name="Rocks" mesh="cube">
                          <patches places="100 200, 900.5 700"/></children>
                      </children>
                    </children>
                  </nodes>""");
        Path written = folder.resolve("land.glb");
        ExportOptions options = new ExportOptions(0.001, OptionalDouble.of(2), OptionalInt.of(32), false);
        new GlbExport(new SceneExport(ExportSource.read(scene), Map.of()), options).write(written, Progress.NONE);
        assertEquals(0, Exports.largestError(scene, Map.of(0.0, new GlbFile(written).poses(0))), 0.001);
        Bounds expected =
                SceneCompiler.compile(scene).runtime().find("t").orElseThrow().bounds();
        MeshAsset.Part ground = MeshFiles.read(written).parts().stream()
                .filter(part -> part.material().name().equals("Ground"))
                .findFirst()
                .orElseThrow();
        assertEquals(0, expected.centre().distance(ground.mesh().bounds().centre()), 2);
        assertEquals(0, expected.size().distance(ground.mesh().bounds().size()), 4);
        assertEquals(32, ground.material().baseTexture().width());
    }

    /** Pieces that move alike share their keys, and a slight fade has few colours. */
    @ParameterizedTest
    @ValueSource(strings = {"staggered", "straight", "spinning", "slight fade", "strong fade"})
    void theEstimateIsNearTheSizeOfTheFile(String motion) throws IOException {
        Scene model = SceneParts.newScene();
        Animator cubes = SceneParts.animator("Cubes", SceneParts.addShape(model, "Cube", ShapeKind.BOX, Vec3.ONE));
        model.getNodes().add(cubes);
        Leg leg = cubes.getLegs().get(0);
        if (!motion.equals("staggered")) {
            leg.setLateStartTo(0);
            leg.setCurve(EasingKind.LINEAR);
        }
        if (motion.equals("spinning")) {
            leg.setKind(LegKind.KEEP_PLACES);
            leg.setSpins(3);
        } else if (motion.endsWith("fade")) {
            cubes.setMaterial(SceneParts.addMaterial(model, "Grey", Rgb.of(0x808080)));
            leg.setColourBy(ColourSource.SINGLE);
            leg.setFirstColour(Rgb.of(motion.startsWith("slight") ? 0x868080 : 0xff2000));
        }
        org.diorama.model.Scenes.complete(model);
        SceneExport export = new SceneExport(ExportSource.of(model, folder.resolve("cubes.diorama")), Map.of());
        new GlbExport(export, ExportOptions.DEFAULT).write(folder.resolve("cubes.glb"), Progress.NONE);
        double estimate = GlbSize.of(
                export.compiled().runtime().animators(),
                new GlbOptions(ExportOptions.DEFAULT.accuracy(), true, false),
                Progress.NONE);
        assertEquals(1, estimate / Files.size(folder.resolve("cubes.glb")), motion.equals("spinning") ? 0.3 : 0.2);
    }

    @Test
    void theListNamesWhatIsLost() throws IOException {
        String losses = String.join(
                "\n",
                new GlbExport(new SceneExport(ExportSource.read(Exports.FIXTURE), Map.of()), ExportOptions.DEFAULT)
                        .losses());
        assertTrue(
                losses.contains("Sun: Time of day") && losses.contains("Excluded nodes are left out: Secret."), losses);
    }

    @Test
    void cancellingAtAnyPointKeepsTheOldFile(@TempDir Path empty) throws IOException {
        SceneExport export = new SceneExport(ExportSource.read(Exports.FIXTURE), Map.of());
        Path target = Files.writeString(empty.resolve("old.glb"), "old");
        for (double limit : new double[] {0, 0.4, 0.95}) {
            Progress impatient = new Progress() {
                private volatile double reached;

                @Override
                public void report(double fraction) {
                    reached = fraction;
                }

                @Override
                public boolean isCancelled() {
                    return reached >= limit;
                }
            };
            assertThrows(
                    CancellationException.class,
                    () -> new GlbExport(export, ExportOptions.DEFAULT).write(target, impatient));
            assertEquals("old", Files.readString(target));
            assertEquals(1, empty.toFile().list().length);
        }
        new GlbExport(export, ExportOptions.DEFAULT).write(target, Progress.NONE);
        assertEquals(-1, Files.mismatch(file, target), "the same bytes each time");
    }

    private static JsonNode light(String node) {
        return glb.json
                .at("/extensions/KHR_lights_punctual/lights")
                .get(glb.named("nodes", node)
                        .at("/extensions/KHR_lights_punctual/light")
                        .asInt());
    }
}
