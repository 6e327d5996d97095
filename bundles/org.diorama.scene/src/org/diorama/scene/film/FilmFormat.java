package org.diorama.scene.film;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.diorama.base.SafeFiles;

/** What a range of frames is written as. */
public enum FilmFormat {
    PNG("PNG files"),
    MP4("MP4 video"),
    WEBM("WebM video");

    private final String label;

    FilmFormat(String label) {
        this.label = label;
    }

    /** Returns the format that a file's extension names. */
    public static Optional<FilmFormat> of(Path file) {
        return Arrays.stream(values())
                .filter(format -> format.extension().equals(SafeFiles.extension(file)))
                .findFirst();
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isVideo() {
        return this != PNG;
    }

    @Override
    public String toString() {
        return label;
    }
}
