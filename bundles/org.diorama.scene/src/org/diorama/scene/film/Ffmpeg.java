package org.diorama.scene.film;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.diorama.base.InputException;

/** Finds the program that encodes videos. */
public final class Ffmpeg {
    /** Tells the user that it is missing, as a clause. */
    public static final String MISSING =
            "a video needs ffmpeg, which is not on the PATH. Install it, or write PNG files";

    private Ffmpeg() {}

    public static Optional<Path> find() {
        return find(Objects.toString(System.getenv("PATH"), ""));
    }

    /** Relative folders are passed over, so that no program beside a scene is ever run. */
    static Optional<Path> find(String searchPath) {
        for (String entry : searchPath.split(File.pathSeparator)) {
            File folder = new File(entry.replace("\"", ""));
            File program = new File(folder, File.separatorChar == '\\' ? "ffmpeg.exe" : "ffmpeg");
            if (folder.isAbsolute() && program.isFile() && program.canExecute()) {
                return Optional.of(program.toPath());
            }
        }
        return Optional.empty();
    }

    static Path require(Path video) throws InputException {
        return find().orElseThrow(() -> new InputException(video, MISSING));
    }
}
