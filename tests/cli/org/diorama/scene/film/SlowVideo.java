package org.diorama.scene.film;

import java.nio.file.Path;
import java.time.Duration;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.scene.Subject;
import org.diorama.terrain.io.grid.ReadOptions;

/** Renders a scene's video as one that is slow to draw, which keeps each frame for a later run. */
public final class SlowVideo {
    private SlowVideo() {}

    public static void render(Path scene, Path video) throws InputException {
        Subject subject = Subject.read(scene, ReadOptions.DEFAULT, true, Progress.NONE);
        Film.of(subject.filmSetup(), video, FilmFormat.of(video, false).orElseThrow())
                .render(FilmSource.of(subject, subject.runtime()), true, Duration.ZERO, Progress.NONE);
    }
}
