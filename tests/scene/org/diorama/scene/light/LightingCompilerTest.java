package org.diorama.scene.light;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.EnvironmentLight.Panorama;
import org.diorama.graph.EnvironmentLight.Sky;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.EnvironmentSource;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShadowKind;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.model.scene.Sun;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.mesh.MeshBakes;
import org.eclipse.emf.ecore.EAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LightingCompilerTest {
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;

    @TempDir
    Path folder;

    private final Scene scene = SceneParts.newScene();
    private final SceneCompiler compiler = new SceneCompiler();

    @Test
    void aSpotFollowsItsParentAndGoesOutWithIt() {
        Group group = add(MAKE.createGroup());
        group.setPosition(new Vec3(1, 2, 3));
        group.setRotation(new Vec3(-90, 0, 0));
        Lamp spot = Scenes.named(MAKE.createLamp(), "Spot");
        spot.setKind(LampKind.SPOT);
        spot.setPosition(new Vec3(0, 0, 1));
        group.getChildren().add(spot);
        var lamp = compile().runtime().illumination().lamps().get(0);
        assertEquals(0, lamp.position().distance(1, 3, 3) + lamp.direction().distance(0, -1, 0), 1e-9);
        group.setVisible(false);
        assertEquals(List.of(), compile().runtime().illumination().lamps());
    }

    @Test
    void everyKeyedFeatureChangesAsAnEditOfTheModelDoes() {
        add(MAKE.createLamp()).setKind(LampKind.SPOT);
        add(MAKE.createLamp()).setKind(LampKind.RECTANGLE);
        add(MAKE.createEnvironment()).setSource(EnvironmentSource.COLOUR);
        add(MAKE.createVoxelVolume());
        add(MAKE.createLightSettings());
        int checked = 0;
        for (Node node : scene.getNodes()) {
            for (EAttribute feature : node instanceof Camera
                    ? List.<EAttribute>of()
                    : node.eClass().getEAttributes()) {
                if (Property.of(node, feature).isKeyable()
                        && (!(node instanceof Lamp) || Features.applies(node, feature))) {
                    SceneGraph before = compile().runtime();
                    Object value = node.eGet(feature) instanceof Rgb
                            ? Rgb.of(0x123456)
                            : Property.of(node, feature).parameter().type().constrain(0.625);
                    KeyTracks.setKey(Property.of(node, feature), 0, value);
                    SceneGraph keyed = compile().runtime().at(0);
                    scene.getConductor().getTracks().clear();
                    node.eSet(feature, value);
                    SceneGraph edited = compile().runtime();
                    assertEquals(
                            List.of(edited.sun(), edited.illumination()), List.of(keyed.sun(), keyed.illumination()));
                    assertNotEquals(
                            List.of(before.sun(), before.illumination()), List.of(keyed.sun(), keyed.illumination()));
                    checked++;
                }
            }
        }
        assertTrue(checked >= 19, checked + " features");
    }

    @Test
    void aHiddenSunIsOffAndASecondVolumeIsPointedOut() {
        Scenes.all(scene, Sun.class).get(0).setVisible(false);
        add(MAKE.createVoxelVolume());
        String second = add(MAKE.createVoxelVolume()).getId();
        assertEquals(0, compile().runtime().sun().intensity());
        assertEquals(
                List.of(second),
                compile().problems().stream().map(Problem::elementId).toList());
    }

    @Test
    void aPanoramasSunTurnsWithItsKeysAndStaysInThePanoramaOfVersion1() throws IOException {
        byte[] rgba = new byte[4 * 64 * 32];
        Arrays.fill(rgba, 4 * (8 * 64 + 32), 4 * (8 * 64 + 33), (byte) -1);
        ImageFiles.writePng(new Pixels(64, 32, rgba), folder.resolve("sky.png"));
        Environment around = add(MAKE.createEnvironment());
        around.setSource(EnvironmentSource.PANORAMA);
        around.setPanorama("sky.png");
        assertFalse(compile().runtime().sun().isMeasured());
        Scenes.all(scene, Sun.class).get(0).setVisible(false);
        KeyTracks.setKey(Property.of(around, ScenePackage.Literals.ENVIRONMENT__TURN), 0, 0.0);
        KeyTracks.setKey(Property.of(around, ScenePackage.Literals.ENVIRONMENT__TURN), 1, 90.0);
        assertEquals(0, compile().runtime().sunAt(0).direction().distance(0, 0.707, -0.707), 0.07);
        assertEquals(0, compile().runtime().sunAt(1).direction().distance(-0.707, 0.707, 0), 0.07);

        Path file = Files.writeString(folder.resolve("old.diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">
                  <nodes xsi:type="diorama:Environment" source="panorama" panorama="sky.png"/>
                </diorama:Scene>""");
        assertEquals(0, SceneCompiler.compile(file).runtime().sun().intensity());
    }

    @Test
    void aMissingPanoramaIsNamedAndLoadsOnceItIsThere() throws InputException {
        Environment around = add(MAKE.createEnvironment());
        around.setSource(EnvironmentSource.PANORAMA);
        around.setPanorama("sky.png");
        assertEquals(
                "sky.png: the file does not exist", compile().problems().get(0).message());
        assertInstanceOf(
                Sky.class, compile().runtime().illumination().environment().source());
        ImageFiles.writePng(
                new Pixels(2, 1, new byte[] {(byte) 188, 0, 0, -1, 0, 0, 0, -1}), folder.resolve("sky.png"));
        var source = (Panorama) compile().runtime().illumination().environment().source();
        assertEquals(0.5, source.image().at(0, 0).x(), 0.005);

        around.setSource(EnvironmentSource.FACES);
        around.setRight("sky.png");
        assertTrue(compile().problems().get(0).message().contains("squares"));
    }

    @Test
    void aFieldIsSharedCachedAndBakedAgainWhenItsMeshChangesOrItsFileIsDamaged() throws IOException {
        ShapeMesh box = (ShapeMesh) SceneParts.addShape(scene, "Box", ShapeKind.BOX, new Vec3(1, 0.1, 0.1));
        add(MAKE.createMeshNode()).setMesh(box);
        MeshNode painted = add(MAKE.createMeshNode());
        painted.setMesh(box);
        painted.setMaterial(SceneParts.addMaterial(scene, "Red", Rgb.of(0xff0000)));
        assertEquals(0, missing());
        add(MAKE.createLightSettings()).setShadows(ShadowKind.FIELDS);
        assertEquals(1, missing());
        MeshBakes.FIELDS.bake(compile().runtime(), folder.resolve("scene.diorama"), Progress.NONE);
        assertEquals(0, missing());
        box.setSize(new Vec3(2, 0.1, 0.1));
        assertEquals(1, missing());
        box.setSize(new Vec3(1, 0.1, 0.1));
        assertEquals(0, missing());
        try (Stream<Path> files = Files.list(folder.resolve(".bakes"))) {
            Files.writeString(
                    files.filter(file -> file.toString().endsWith(".field"))
                            .findFirst()
                            .orElseThrow(),
                    "torn");
        }
        assertEquals(1, missing());
    }

    @Test
    void whereTheCacheCannotBeWrittenFieldsStayInMemory() throws IOException {
        Files.writeString(folder.resolve(".bakes"), "a file in the folder's way");
        add(MAKE.createMeshNode()).setMesh(SceneParts.addShape(scene, "Box", ShapeKind.BOX, new Vec3(1, 0.1, 0.1)));
        add(MAKE.createLightSettings()).setShadows(ShadowKind.FIELDS);
        MeshBakes.FIELDS.bake(compile().runtime(), folder.resolve("scene.diorama"), Progress.NONE);
        assertEquals(0, missing());
    }

    private int missing() {
        return MeshBakes.FIELDS.missing(compile().runtime()).size();
    }

    private <T extends Node> T add(T node) {
        scene.getNodes().add(Scenes.named(node, node.eClass().getName()));
        return node;
    }

    private CompiledScene compile() {
        return compiler.compile(SceneDescription.of(scene, folder.resolve("scene.diorama")), Map.of());
    }
}
