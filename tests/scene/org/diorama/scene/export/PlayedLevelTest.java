package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.level.Entity;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.level.Spline;
import org.diorama.level.Timeline;
import org.diorama.level.Track;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game sees of a level's keys, events and entities. */
class PlayedLevelTest {

    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;

    private final Scene scene = SceneParts.newScene();

    @TempDir
    Path folder;

    @Test
    void aLampOnATurningArmIsWhereItsKeysPutIt() throws IOException {
        Node arm = add(MAKE.createGroup(), "Arm");
        Lamp lamp = add(MAKE.createLamp(), "Lamp");
        arm.getChildren().add(lamp);
        lamp.setPosition(new Vec3(30, 0, 0));
        ramp(arm, ScenePackage.Literals.NODE__ROTATION, Vec3.ZERO, new Vec3(0, 720, 0));
        ramp(lamp, ScenePackage.Literals.LAMP__INTENSITY, 0.0, 8.0);
        KeyTracks.setKey(Property.of(arm, ScenePackage.Literals.NODE__DISPLAYED), 0, true);
        KeyTracks.setKey(Property.of(arm, ScenePackage.Literals.NODE__DISPLAYED), 3, false);

        Level level = exported();
        LevelNode played = level.node(lamp.getId()).orElseThrow();
        assertEquals(4, level.duration());
        for (double time = 0; time < 4; time += 0.13) {
            Vector3d at = played.transformAt(time, new Matrix4d()).getTranslation(new Vector3d());
            assertEquals(0, at.distance(30 * Math.cos(Math.PI * time), 0, -30 * Math.sin(Math.PI * time)), 1e-3);
            assertEquals(2 * time, played.values().get("intensity").at(time), 0.01);
            assertEquals(time < 3, played.isVisibleAt(time));
        }
    }

    @Test
    void aMaterialsColourPlaysAndOtherKeysAreListedAsLost() throws IOException {
        Path file = Exports.scene(folder, "keyed", """
                <meshes xsi:type="diorama:ShapeMesh" id="box" name="Box"/>
                <materials xsi:type="diorama:StandardMaterial" id="a" name="Fading"/>
                <materials xsi:type="diorama:StandardMaterial" id="b" name="Sliding"/>
                <nodes xsi:type="diorama:MeshNode" id="one" name="One" mesh="box" material="a"/>
                <nodes xsi:type="diorama:MeshNode" id="two" name="Two" mesh="box" material="b"/>
                <conductor>
                  <tracks target="a" feature="colour"><keys value="#ff0000"/><keys time="1" value="#0000ff"/></tracks>
                  <tracks target="b" feature="textureScale"><keys value="1"/><keys time="1" value="3"/></tracks>
                </conductor>""");
        SceneExport export = SceneExport.read(file, Map.of(), Progress.NONE);
        List<String> notes = FolderExport.run(export, LevelWriter.PRESET, folder.resolve("out"), Progress.NONE)
                .notes();
        assertEquals(
                List.of("Some keyed values of these stay as at time 0: Sliding."),
                notes.stream().filter(note -> note.contains("keyed")).toList());
        Track colour = Level.load(folder.resolve("out")).values().get("material a baseColour");
        assertEquals(
                List.of(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1)),
                List.of(colour.at(0, new Vector3d()), colour.at(1, new Vector3d())));
    }

    @Test
    void aTimelineAnnouncesEachEventOnceALoopAndStopsWhereAListenerPauses() throws IOException {
        for (int time : new int[] {0, 1, 2}) {
            Marker marker = MAKE.createMarker();
            marker.setTime(time);
            marker.setEvent("e" + time);
            scene.getConductor().getMarkers().add(marker);
        }
        Timeline timeline = new Timeline(exported());
        List<String> heard = new ArrayList<>();
        timeline.addListener(event -> heard.add(event.name()));
        timeline.setLooping(true);
        Stream.of(0.5, 0.5, 0.0, 1.25).forEach(timeline::advance);
        assertEquals(List.of("e0", "e1", "e2", "e0"), heard);

        timeline.addListener(event -> timeline.pause());
        timeline.advance(1.5);
        timeline.advance(1.5);
        assertEquals(List.of(1.0, 5), List.of(timeline.time(), heard.size()));
    }

    @Test
    void anEntityLeadsToItsNodeItsSplineAndACopyOfItsFile() throws IOException {
        Files.writeString(folder.resolve("line.txt"), "Halt!");
        Files.writeString(folder.resolve(KindsFile.NAME), """
                <kinds version="1"><kind name="Guard">
                <whole name="health" default="70"/><file name="says"/><node name="post"/><spline name="round"/>
                </kind></kinds>""");
        Node guard = add(MAKE.createEmpty(), "Guard");
        Node post = add(MAKE.createEmpty(), "Post");
        Generator round = add(FormationEdits.create(scene, new SplineGenerator()), "Round");
        round.setPosition(new Vec3(0, 50, 0));
        guard.setEntityKind("Guard");
        new StoredValue(StoredValue.Form.FILE, "line.txt").storeIn(guard, "says");
        new StoredValue(StoredValue.Form.LINK, post.getId()).storeIn(guard, "post");
        new StoredValue(StoredValue.Form.LINK, round.getId()).storeIn(guard, "round");

        Entity entity = exported().entities("Guard").get(0).entity().orElseThrow();
        Files.delete(folder.resolve("line.txt"));
        assertEquals(70, entity.whole("health"));
        assertEquals("Post", entity.node("post").orElseThrow().name());
        assertEquals("Halt!", Files.readString(entity.file("says").orElseThrow()));
        Spline line = entity.spline("round").orElseThrow();
        assertEquals(50, line.pointAt(0, new Vector3d()).y, 5);
        assertThrows(IllegalArgumentException.class, () -> entity.isOn("health"));
    }

    private Level exported() throws IOException {
        SceneExport export = new SceneExport(ExportSource.of(scene, folder.resolve("a.diorama")), Map.of());
        FolderExport.run(export, LevelWriter.PRESET, folder.resolve("out"), Progress.NONE);
        return Level.load(folder.resolve("out"));
    }

    private <T extends Node> T add(T node, String name) {
        scene.getNodes().add(Scenes.named(node, name));
        return node;
    }

    private static void ramp(Node node, EStructuralFeature feature, Object from, Object to) {
        KeyTracks.setKey(Property.of(node, feature), 0, from)
                .forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(Property.of(node, feature), 4, to);
    }
}
