package org.diorama.scene.keys;

import static org.diorama.scene.keys.KeyedScenes.POSITION;
import static org.diorama.scene.keys.KeyedScenes.ROTATION;
import static org.diorama.scene.keys.KeyedScenes.SCALE;
import static org.diorama.scene.keys.KeyedScenes.ramp;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.diorama.assets.MaterialFactor;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.Track;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.query.EditingAids;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayedKeysTest {
    private final KeyedScenes made = new KeyedScenes();

    @Test
    void anEditOfANoisyPropertyShowsWhatWasTyped() {
        KeyedScenes noisy = new KeyedScenes();
        KeyedScenes.ramp(noisy.box, KeyedScenes.POSITION, Vec3.ZERO, Vec3.ONE).forEach(track -> track.setNoise(3));
        KeyedEdit.run(noisy.scene, 0.7, false, () -> noisy.box.setPosition(new Vec3(5, 6, 7)));
        SceneNode box = noisy.compile().runtime().node(noisy.box.getId()).orElseThrow();
        assertArrayEquals(new double[] {5, 6, 7}, box.localAt(0.7).position().toArray(), 1e-6);
        assertNotEquals(box.localAt(3), box.localAt(4));
    }

    @Test
    void childrenAndCamerasFollowAKeyedParentInAnyOrderOfSeeks() {
        made.box.setPosition(new Vec3(2, 0, 0));
        made.camera.setPosition(new Vec3(0, 0, 5));
        ramp(made.rig, ROTATION, Vec3.ZERO, new Vec3(0, 720, 0));
        ramp(made.camera, ScenePackage.Literals.CAMERA__FIELD_OF_VIEW, 20.0, 60.0);
        SceneGraph scene = made.compile().runtime();
        for (double time : new double[] {1.9, 0.125, 1.3, 0, 0.125}) {
            double angle = 2 * Math.PI * time;
            assertEquals(0, place(scene, time).distance(2 * Math.cos(angle), 0, -2 * Math.sin(angle)), 1e-9);
            Viewpoint view = scene.at(time).cameras().get(0).viewpoint();
            assertEquals(0, view.position().distance(5 * Math.sin(angle), 0, 5 * Math.cos(angle)), 1e-9);
            assertEquals(0, view.forward().distance(-Math.sin(angle), 0, -Math.cos(angle)), 1e-6);
            assertEquals(20 + 20 * time, view.fieldOfView(), 1e-9);
        }
        assertEquals(2, scene.duration());
        assertTrue(scene.isSameAt(2, 9));
        assertFalse(scene.isSameAt(1.9, 2));
    }

    @Test
    void aCameraKeyedByViewFrom170ToMinus170Travels20Degrees() {
        KeyTracks.keyView(
                made.camera, new Viewpoint(new Vector3d(), new Quaterniond().rotationY(Math.toRadians(170)), 45), 0);
        KeyTracks.keyView(
                made.camera, new Viewpoint(new Vector3d(), new Quaterniond().rotationY(Math.toRadians(-170)), 45), 2);
        SceneGraph played = made.compile().runtime();
        DoubleFunction<Viewpoint> camera =
                time -> played.cameraAt(time).orElseThrow().viewpoint();
        double travelled = 0;
        for (int i = 0; i < 20; i++) {
            travelled += camera.apply(i / 10.0)
                    .forward()
                    .angle(camera.apply((i + 1) / 10.0).forward());
        }
        assertEquals(20, Math.toDegrees(travelled), 1e-3);
    }

    @Test
    void materialsAndTheSunFollowTheirKeysAndTheRestKeepsItsIdentity() {
        var paint = SceneParts.addMaterial(made.scene, "Paint", Rgb.WHITE);
        made.box.setMaterial(paint);
        MeshNode other = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Other");
        made.scene.getNodes().add(other);
        ramp(paint, paint.eClass().getEStructuralFeature("roughness"), 0.0, 1.0);
        ramp(paint, paint.eClass().getEStructuralFeature("colour"), Rgb.BLACK, Rgb.of(0xc80000));
        ramp(made.scene.getNodes().get(0), ScenePackage.Literals.SUN__TIME_OF_DAY, 6.0, 18.0);
        SceneGraph scene = made.compile().runtime();
        SceneGraph then = scene.at(0.5);
        var material = ((MeshObject) then.find(made.box.getId()).orElseThrow())
                .mesh()
                .parts()
                .get(0)
                .material();
        assertEquals(0.25, material.get(MaterialFactor.ROUGHNESS));
        assertEquals(new Rgb(50, 0, 0).linear(), material.baseColour());
        assertEquals(9, then.sun().timeOfDay());
        assertSame(
                scene.find(other.getId()).orElseThrow(),
                then.find(other.getId()).orElseThrow());
    }

    @Test
    void aLampFollowsItsKeysAndItsParent() {
        var lamp = Scenes.named(SceneFactory.eINSTANCE.createLamp(), "Lamp");
        made.rig.getChildren().add(lamp);
        EStructuralFeature intensity = lamp.eClass().getEStructuralFeature("intensity");
        lamp.eSet(intensity, 30.0);
        made.rig.setPosition(new Vec3(0, 3, 0));
        var byHand = made.compile().runtime().illumination().lamps();
        lamp.eSet(intensity, 1.0);
        made.rig.setPosition(Vec3.ZERO);
        ramp(lamp, intensity, 20.0, 40.0);
        ramp(made.rig, POSITION, Vec3.ZERO, new Vec3(0, 6, 0));
        assertEquals(1, byHand.size());
        assertEquals(byHand, made.compile().runtime().at(1).illumination().lamps());
    }

    @Test
    void aNodeCanGrowFromAScaleOfZero() {
        made.rig.setScale(Vec3.ZERO);
        made.box.setPosition(new Vec3(2, 0, 0));
        ramp(made.rig, SCALE, Vec3.ZERO, Vec3.ONE);
        assertEquals(1, place(made.compile().runtime(), 1).x, 1e-12);
    }

    @Test
    void muteSilencesTracksEverywhereAndSoloInTheEditorButBothKeepTheLength() {
        Track up = ramp(made.rig, POSITION, Vec3.ZERO, new Vec3(0, 2, 0)).get(1);
        ramp(made.box, POSITION, Vec3.ZERO, new Vec3(2, 0, 0));
        up.setSolo(true);
        EditingAids editor = new EditingAids(Set.of(), true, "");
        assertEquals(new Vector3d(0, 1, 0), place(made.compile(editor).runtime(), 1));
        assertEquals(new Vector3d(1, 1, 0), place(made.compile().runtime(), 1));
        up.setMuted(true);
        assertEquals(new Vector3d(), place(made.compile(editor).runtime(), 1));
        assertEquals(new Vector3d(1, 0, 0), place(made.compile().runtime(), 1));
        assertEquals(2, made.compile().duration());
        up.setSolo(false);
        assertEquals(new Vector3d(1, 0, 0), place(made.compile().runtime(), 1));
    }

    @Test
    void linesBetweenSampleTimesKeepAStep() {
        ramp(made.rig, POSITION, Vec3.ZERO, Vec3.ONE)
                .forEach(track -> track.getKeys().get(0).setInterpolation(Interpolation.STEP));
        SceneGraph scene = made.compile().runtime();
        assertArrayEquals(
                new double[] {0, 1.9999, 2},
                scene.sampleTimes(scene.node(made.box.getId()).orElseThrow(), 30).stream()
                        .mapToDouble(time -> time)
                        .toArray(),
                1e-9);
    }

    @Test
    void aComponentWithoutATrackKeepsItsOwnValue() {
        made.box.setPosition(new Vec3(7, 8, 9));
        List<Track> tracks = ramp(made.box, POSITION, Vec3.ZERO, new Vec3(2, 2, 2));
        made.scene.getConductor().getTracks().retainAll(List.of(tracks.get(1)));
        assertEquals(new Vector3d(7, 1, 9), place(made.compile().runtime(), 1));
    }

    @Test
    void aTrackOfNoComponentIsAProblemThatNamesItsElement() {
        ramp(made.box, POSITION, Vec3.ZERO, Vec3.ONE).get(2).setComponent(3);
        assertEquals(
                List.of("'Box' has keys for position, which cannot be keyed there"),
                made.compile().problems().stream().map(Problem::message).toList());
        KeyedEdit.run(made.scene, 1, true, () -> SceneEdits.reparent(made.scene, List.of(made.box), null));
        assertEquals(new Vector3d(0.5, 0.5, 0), place(made.compile().runtime(), 1));
    }

    @Test
    void anUnchangedModelCompilesToAnEqualScene() {
        made.box.setMaterial(SceneParts.addMaterial(made.scene, "Paint", Rgb.WHITE));
        ramp(made.box.getMaterial(), ScenePackage.Literals.STANDARD_MATERIAL__ROUGHNESS, 0.0, 1.0);
        ramp(made.rig, POSITION, Vec3.ZERO, Vec3.ONE);
        SceneCompiler compiler = new SceneCompiler();
        Supplier<SceneGraph> compiled =
                () -> compiler.compile(SceneDescription.of(made.scene, Path.of("a.diorama")), Map.of())
                        .runtime();
        SceneGraph first = compiled.get();
        assertEquals(first, compiled.get());
        made.scene.getConductor().getTracks().get(0).getKeys().get(1).setValue(0.5);
        assertNotEquals(first, compiled.get());
    }

    @Test
    void keysSurviveTheFile(@TempDir Path folder) throws IOException {
        ramp(made.box, POSITION, Vec3.ZERO, new Vec3(2, 0, 0));
        Path file = Files.write(folder.resolve("a.diorama"), SceneFile.toBytes(made.scene));
        assertEquals(new Vector3d(0.5, 0, 0), place(SceneCompiler.compile(file).runtime(), 0.5));
    }

    private Vector3d place(SceneGraph scene, double time) {
        return scene.at(time).find(made.box.getId()).orElseThrow().transform().getTranslation(new Vector3d());
    }

    @Test
    void anObjectPutUnderTheIdOfANodeWithAKeyedMaterialKeepsItsOwnPlace() {
        KeyedScenes keyed = new KeyedScenes();
        StandardMaterial material = Scenes.named(SceneFactory.eINSTANCE.createStandardMaterial(), "Paint");
        keyed.scene.getMaterials().add(material);
        keyed.box.setMaterial(material);
        KeyedScenes.ramp(material, ScenePackage.Literals.STANDARD_MATERIAL__ROUGHNESS, 0.0, 1.0);
        SceneGraph scene = keyed.compile().runtime();
        Matrix4d aside = new Matrix4d().translation(5, 0, 0);
        SceneGraph changed =
                scene.with(List.of(scene.find(keyed.box.getId()).orElseThrow().withTransform(aside)));

        SceneObject box = changed.at(1).find(keyed.box.getId()).orElseThrow();

        assertEquals(aside, box.transform());
        assertEquals(0.5, box.parts().get(0).material().get(MaterialFactor.ROUGHNESS));
    }
}
