package org.diorama.scene.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.Displacements;
import org.diorama.assets.sound.Sound;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.SoundClip;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.edit.TimeEdits;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.GlbExport;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.formation.Stage;
import org.diorama.scene.query.ScenePaths;
import org.diorama.testing.TestSounds;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundClipsTest {
    @TempDir
    Path folder;

    private Stage stage;
    private SoundClip clip;
    private Path file;

    @BeforeEach
    void addClicks() throws IOException {
        stage = new Stage(17, folder);
        file = TestSounds.wav(folder.resolve("a.wav"), 6, 22_050, TestSounds.clicks(0.25, 0.5, 1000));
        clip = SoundClips.add(stage.scene, folder, file, 1);
    }

    @Test
    void aSongLengthensASceneOnlyIfItIsTrimmedOrDancedToOrAlone() {
        assertEquals(7, stage.compile().duration());
        stage.moveTo(1).setHold(0);
        assertEquals(1, stage.compile().duration());
        clip.setLength(3);
        assertEquals(4, stage.compile().runtime().duration());
        clip.setLength(0);
        stage.effector(BuiltInEffector.TRANSFORM).setShape(FieldForm.SOUND);
        assertEquals(7, stage.compile().runtime().duration());
    }

    @Test
    void aSongThatTheSceneCutsOffFadesOutAtThatEnd() {
        stage.moveTo(1).setHold(3);
        clip.setFadeOut(2);
        assertEquals(
                0.25, stage.compile().runtime().soundtrack().sounds().get(0).fade(3.5), 1e-9);
    }

    @Test
    void aFileIsReadOnceUntilItChangesAndABadOneIsNamed() throws IOException {
        Sound first = sound();
        clip.setStart(2);
        clip.setMuted(true);
        assertSame(first, sound());
        assertEquals(0, stage.compile().runtime().soundtrack().end());
        TestSounds.wav(file, 1, 8000, time -> 0);
        assertNotSame(first, sound());
        Files.writeString(file, "RIFF");
        assertTrue(stage.compile().problems().get(0).message().startsWith("a.wav: it is damaged"));
        Files.delete(file);
        assertEquals(
                List.of(Problem.error("", "a.wav: the file does not exist")),
                stage.compile().problems());
    }

    @Test
    void theClipFollowsItsFile() {
        ScenePaths.replace(
                stage.scene, ScenePaths.afterMove(stage.scene, folder, folder, path -> folder.resolve("music/b.wav")));
        assertEquals("music/b.wav", clip.getFile());
    }

    @Test
    void anExportWithoutSoundSaysSo() throws IOException {
        SceneExport export = new SceneExport(ExportSource.of(stage.scene, folder.resolve("a.diorama")), Map.of());
        assertTrue(new GlbExport(export, ExportOptions.DEFAULT).losses().contains("The sound is left out."));
    }

    @Test
    void correctedBeatsAreSavedAndUndone() throws IOException {
        Beats beats = new Beats(clip, sound());
        SceneHistory history = new SceneHistory(stage.scene);
        assertEquals(120, beats.tempo(), 0.1);
        history.edit("", () -> beats.halve(1.8));
        assertEquals(List.of(0.75, 1.75, 2.75, 3.75, 4.75, 5.75), beats.times());
        history.edit("", () -> {
            beats.delete(6.8);
            beats.move(beats.times(), 1.75, 3);
            beats.add(1.5);
        });
        SceneFile.write(folder.resolve("a.diorama"), stage.scene);
        SoundClip saved = SceneFile.read(folder.resolve("a.diorama"))
                .getConductor()
                .getSounds()
                .get(0);
        assertEquals(List.of(0.5, 1.75, 2.0, 2.75, 3.75, 4.75), new Beats(saved, sound()).times());
        history.undo();
        history.edit("", beats::shiftByHalf);
        history.edit("", beats::twice);
        assertEquals(List.of(1.25, 1.75, 2.25, 2.75, 3.25, 3.75, 4.25, 4.75, 5.25), beats.times());
        history.edit("", () -> clip.setSpeed(2));
        history.edit("", () -> beats.setTempo(80, 2.1));
        assertEquals(List.of(0.75, 2.25, 3.75, 5.25), beats.times());
        assertEquals(List.of(1.375, 2.125, 2.875, 3.625), beats.placed().within(beats.times()));
        history.edit("", beats::findAgain);
        assertEquals(12, beats.times().size());
    }

    @Test
    void trimmingAndSplittingLeaveTheSoundWhereItIs() {
        clip.setSpeed(2);
        Beats beats = new Beats(clip, sound());
        assertEquals(1.5, SoundClips.trimStart(clip, beats.placed(), 1.5));
        assertEquals(4, SoundClips.trimEnd(clip, beats.placed(), 9));
        Beats second = new Beats(SoundClips.split(clip, beats.placed(), 2), sound());
        SoundClips.trimEnd(second.clip(), second.placed(), 2.5);
        assertEquals(List.of(1.625, 1.875), beats.placed().within(beats.times()));
        assertEquals(List.of(2.125, 2.375), second.placed().within(second.times()));
        assertEquals(1, SoundClips.trimStart(second.clip(), second.placed(), 0));
        assertEquals(2.5, second.placed().end());
    }

    @Test
    void aMarkerOnABeatStaysOnItWhenTheSceneIsMadeFaster() {
        Conductor conductor = stage.scene.getConductor();
        TimeEdits.addMarker(conductor, 4.25);
        new Retiming(stage.scene, List.of(stage.scene)).scale(0, 1 / 1.2);
        Beats beats = new Beats(clip, sound());
        assertEquals(
                conductor.getMarkers().get(0).getTime(),
                beats.placed().within(beats.times()).get(6),
                1e-5);
    }

    /** The bass plays in the sound's second second, and the treble in its fourth. */
    @Test
    void piecesFollowTheBandsThatTheirFieldListensTo() throws IOException {
        DoubleUnaryOperator bass = TestSounds.tone(88.4, 0.4);
        DoubleUnaryOperator treble = TestSounds.tone(5657, 0.1);
        TestSounds.wav(
                file,
                5,
                44_100,
                t -> (int) t == 1 ? bass.applyAsDouble(t) : (int) t == 3 ? treble.applyAsDouble(t) : 0);
        Effector effector = stage.effector(BuiltInEffector.TRANSFORM);
        effector.setShape(FieldForm.SOUND);
        Property.of(effector, Displacements.STRETCH).set(new Vec3(1, 3, 1));
        assertEquals(0, stage.pose(1.99).plane(1)[3], 1e-4);
        assertEquals(1, stage.pose(2.5).plane(1)[3], 0.02);
        assertEquals(3, stage.pose(2.5).plane(Transforms.SCALE + 1)[3], 0.04);
        assertEquals(1, stage.pose(2.5).plane(Transforms.SCALE)[3]);
        assertEquals(0, stage.pose(4.5).plane(1)[3], 0.02);

        effector.setShape(FieldForm.SPECTRUM);
        effector.setScale(new Vec3(16, 1, 1));
        float[] low = stage.pose(2.5).plane(1);
        float[] high = stage.pose(4.5).plane(1);
        assertEquals(1, low[2], 0.02);
        assertEquals(1, high[14], 0.05);
        assertTrue(low[9] < 0.1 && low[14] < 0.01 && high[2] < 0.01 && high[9] < 0.1);

        clip.setMuted(true);
        assertEquals(0, stage.pose(2.5).plane(1)[2], 1e-4);
    }

    private Sound sound() {
        return stage.compile().sounds().get("a.wav");
    }
}
