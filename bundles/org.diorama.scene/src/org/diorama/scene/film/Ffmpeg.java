package org.diorama.scene.film;

import java.nio.file.Path;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Programs;

/** Finds the program that encodes videos. */
public final class Ffmpeg {
    /** Tells the user that it is missing, as a clause. */
    public static final String MISSING =
            "a video needs ffmpeg, which is not on the PATH. Install it, or write PNG files";

    private Ffmpeg() {}

    public static Optional<Path> find() {
        return Programs.find("ffmpeg");
    }

    static Path require(Path video) throws InputException {
        return find().orElseThrow(() -> new InputException(video, MISSING));
    }
}
