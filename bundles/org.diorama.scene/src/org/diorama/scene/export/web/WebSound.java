package org.diorama.scene.export.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.diorama.assets.sound.Mixdown;
import org.diorama.assets.sound.SoundConverter;
import org.diorama.base.Progress;
import org.diorama.base.WorkFile;
import org.diorama.graph.SceneGraph;

/** Writes the mix of a scene's sounds for its page. */
final class WebSound {
    /** A larger mix becomes MP3, where ffmpeg can make that. */
    private static final int MOST_PLAIN_BYTES = 1_000_000;

    private WebSound() {}

    /** Returns the file's path, or nothing for a silent scene. */
    static Optional<String> write(SceneGraph scene, WebFiles files, Progress progress) throws IOException {
        if (!scene.soundtrack().playsBetween(0, scene.duration())) {
            return Optional.empty();
        }
        try (WorkFile work = WorkFile.scratchFolder()) {
            Path plain = work.path().resolve("sound.wav");
            Path packed = work.path().resolve("sound.mp3");
            Mixdown.smallest(scene.soundtrack(), 0, scene.duration()).writeWav(plain, progress.part(0, 0.5));
            Optional<SoundConverter> converter = SoundConverter.find();
            boolean isPacked = Files.size(plain) > MOST_PLAIN_BYTES
                    && converter.isPresent()
                    && converter.get().toMp3(plain, packed, progress.part(0.5, 1));
            Path chosen = isPacked ? packed : plain;
            String name = String.valueOf(chosen.getFileName());
            Files.move(chosen, files.reserve(name));
            return Optional.of(name);
        }
    }
}
