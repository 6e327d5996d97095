package org.diorama.examples;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.model.scene.LightSettings;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.QualityLevel;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShadowKind;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.VoxelVolume;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;

/** The light of the house, by day and by night. */
final class HouseLight {
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;
    private static final Rgb LAMPLIGHT = Rgb.of(0xffd9b0);

    private HouseLight() {}

    static void day(Scene scene) {
        Sun sun = Scenes.all(scene, Sun.class).get(0);
        sun.setTimeOfDay(15.2);
        sun.setInclination(42);
        sun.setSize(1);
        sun.setIntensity(1.8);
        sky(scene, 1.5).setSaturation(0.7);
        LightSettings settings = bounce(scene, 1.4, 0.06);
        // The eye adapts as the walls close.
        KeyTracks.setKey(Property.of(settings, ScenePackage.Literals.LIGHT_SETTINGS__EXPOSURE), 6, 0.1);
        KeyTracks.setKey(Property.of(settings, ScenePackage.Literals.LIGHT_SETTINGS__EXPOSURE), 13, 1.4);
    }

    static void night(Scene scene) {
        Scenes.all(scene, Sun.class).get(0).setTimeOfDay(19.1);
        sky(scene, 1.5);
        bounce(scene, 0.7, 0.35);
        StandardMaterial opal = SceneParts.addMaterial(scene, "Opal glass", Rgb.BLACK);
        opal.setEmissive(LAMPLIGHT);
        opal.setEmissiveStrength(4);
        StandardMaterial steel = SceneParts.addMaterial(scene, "Black steel", Rgb.of(0x181818));
        MeshSource globe = SceneParts.addShape(scene, "Globe", ShapeKind.SPHERE, new Vec3(0.24, 0.24, 0.24));
        MeshSource rod = SceneParts.addShape(scene, "Rod", ShapeKind.CYLINDER, new Vec3(0.012, 1, 0.012));
        List<Lamp> lamps = new ArrayList<>();
        List<Vec3> globes = List.of(new Vec3(-2.5, 2.05, -0.9), new Vec3(-1, 2.05, -0.9), new Vec3(2.6, 1.45, 3));
        for (Vec3 place : globes) {
            boolean hangs = place.y() > 2;
            Lamp lamp = lamp(hangs ? "Pendant " + (lamps.size() + 1) : "Floor lamp", place, 1.3);
            lamp.setRadius(0.125);
            double length = hangs ? 2.3 : 1.33;
            lamp.getChildren().add(part(globe, opal, 0, 1));
            lamp.getChildren().add(part(rod, steel, (hangs ? 1 : -1) * (0.12 + length / 2), length));
            lamps.add(lamp);
        }
        for (double x : new double[] {-5.25, -1.75, 1.75, 5.25}) {
            Lamp spot = lamp("Wall spot " + (lamps.size() - globes.size() + 1), new Vec3(x, 4.3, -2.6), 11);
            spot.setKind(LampKind.SPOT);
            spot.setRotation(new Vec3(-58, 0, 0));
            spot.setAngle(68);
            spot.setSoftness(0.7);
            lamps.add(spot);
        }
        scene.getNodes().add(SceneSketch.group("Lamps", lamps));
    }

    private static Environment sky(Scene scene, double brightness) {
        Environment sky = Scenes.named(MAKE.createEnvironment(), "Sky light");
        sky.setBrightness(brightness);
        scene.getNodes().add(1, sky);
        return sky;
    }

    private static LightSettings bounce(Scene scene, double exposure, double bloom) {
        VoxelVolume volume = Scenes.named(MAKE.createVoxelVolume(), "Bounced light");
        volume.setPosition(new Vec3(0, 2.3, 0.5));
        volume.setSize(new Vec3(16, 5.2, 10.5));
        volume.setQuality(QualityLevel.HIGH);
        volume.setBounces(4);
        LightSettings settings = Scenes.named(MAKE.createLightSettings(), "Light settings");
        settings.setShadows(ShadowKind.FIELDS);
        settings.setExposure(exposure);
        settings.setBloom(bloom);
        scene.getNodes().addAll(2, List.of(volume, settings));
        return settings;
    }

    private static Lamp lamp(String name, Vec3 position, double intensity) {
        Lamp lamp = Scenes.named(MAKE.createLamp(), name);
        lamp.setPosition(position);
        lamp.setColour(LAMPLIGHT);
        lamp.setIntensity(intensity);
        return lamp;
    }

    private static MeshNode part(MeshSource mesh, SceneMaterial material, double height, double stretch) {
        MeshNode node = Scenes.named(MAKE.createMeshNode(), mesh.getName());
        node.setMesh(mesh);
        node.setMaterial(material);
        node.setPosition(SceneSketch.at(0, height, 0));
        node.setScale(new Vec3(1, stretch, 1));
        return node;
    }
}
