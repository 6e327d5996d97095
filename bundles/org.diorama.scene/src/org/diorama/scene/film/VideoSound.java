package org.diorama.scene.film;

import java.io.IOException;
import java.util.List;
import org.diorama.assets.sound.Mixdown;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.WorkFile;
import org.eclipse.jdt.annotation.Nullable;

/** The sound of a video's frames, in a scratch file for as long as the encoder needs it. */
final class VideoSound implements AutoCloseable {
    private static final String NAME = "sound.wav";

    private final Film film;
    private @Nullable WorkFile work;

    /** Makes no sound yet. */
    VideoSound(Film film) {
        this.film = film;
    }

    /** Writes the file, unless the film is silent or no video. */
    void mix(Soundtrack soundtrack, Progress progress) throws InputException {
        double start = film.first() / film.rate();
        double duration = film.frames() / film.rate();
        try {
            if (film.format().isVideo() && soundtrack.playsBetween(start, start + duration)) {
                WorkFile folder = WorkFile.scratchFolder();
                work = folder;
                new Mixdown(soundtrack, start, duration, Mixdown.USUAL_RATE, 2)
                        .writeWav(folder.path().resolve(NAME), progress);
            }
        } catch (IOException e) {
            throw InputException.of(film.output(), e);
        }
    }

    /** Returns ffmpeg's arguments for it, which go between the frames' input and the output's options. */
    List<String> arguments() {
        WorkFile folder = work;
        if (folder == null) {
            return List.of();
        }
        String file = "file:" + folder.path().resolve(NAME);
        return switch (film.format()) {
            case MP4 -> List.of("-i", file, "-c:a", "aac", "-b:a", "256k");
            case MOV -> List.of("-i", file, "-c:a", "pcm_s16le");
            // ffmpeg chooses Opus for WebM, or Vorbis in a build without that.
            default -> List.of("-i", file, "-b:a", "192k");
        };
    }

    @Override
    public void close() throws InputException {
        WorkFile folder = work;
        try {
            if (folder != null) {
                folder.close();
            }
        } catch (IOException e) {
            throw InputException.of(film.output(), e);
        }
    }
}
