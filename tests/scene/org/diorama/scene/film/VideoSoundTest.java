package org.diorama.scene.film;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.diorama.base.Progress;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Scene;
import org.diorama.scene.Framing;
import org.diorama.scene.Subject;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.sound.SoundClips;
import org.diorama.testing.TestSounds;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VideoSoundTest {
    private static final double RATE = 24_000 / 1001.0;

    @TempDir
    Path folder;

    private FilmSource source;

    /** The sound starts at 1 s, from 2 s into its file. */
    @BeforeEach
    void readScene() throws Exception {
        assumeTrue(Ffmpeg.find().isPresent(), "ffmpeg is not on the PATH");
        Scene scene = SceneParts.newScene();
        Path sweep = TestSounds.wav(folder.resolve("a.wav"), 9, 44_100, TestSounds::sweep);
        SoundClips.add(scene, folder, sweep, 1).setOffset(2);
        SceneFile.write(folder.resolve("a.diorama"), scene);
        Subject subject = Subject.read(folder.resolve("a.diorama"), Progress.NONE);
        source = FilmSource.of(subject, subject.runtime());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.mp4", "a.webm", "a.mov"})
    void aVideoHasTheSoundOfItsFrames(String name) throws Exception {
        Path video = render(name, 12, 47);
        float[] levels = TestSounds.decoded(video);
        double start = 12 / RATE;
        assertEquals(36 / RATE, levels.length / 48_000.0, 0.025);
        assertEquals(0, TestSounds.largestError(levels, 0, 0.45, time -> 0), 0.01);
        assertEquals(0, TestSounds.largestError(levels, 0.55, 1.45, time -> TestSounds.sweep(start + time + 1)), 0.05);
        assertEquals(36 * 32 * 16, TestSounds.ffmpeg(video, "-an -vsync 0 -f rawvideo -pix_fmt gray -").length);
    }

    @Test
    void framesBeforeTheSoundGetNoSoundStream() throws Exception {
        byte[] streams = TestSounds.ffmpeg(render("a.mp4", 0, 3), "-f framecrc -");
        assertFalse(new String(streams, StandardCharsets.UTF_8).contains("audio"));
    }

    private Path render(String name, int first, int last) throws Exception {
        Path video = folder.resolve(name);
        Framing framing =
                Framing.of(32, 16).with(new Filming(Filming.Effort.values()[0], 0, RATE, Background.SURROUNDINGS));
        new Film(first, last, framing, video, FilmFormat.of(video, false).orElseThrow())
                .render(source, false, Progress.NONE);
        return video;
    }
}
