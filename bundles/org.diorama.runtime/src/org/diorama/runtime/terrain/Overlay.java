package org.diorama.runtime.terrain;

import java.nio.file.Path;
import java.util.Optional;

/**
 * An aerial or colour image that lies over the painted ground. Where it is clear or absent, the paint shows.
 *
 * @param image a file, or none
 * @param opacity from 0 to 1
 */
public record Overlay(ImageSource image, ImageFrame frame, double opacity) {
    public static final Overlay NONE = new Overlay(ImageSource.NONE, new ImageFrame(0, 0, 1, 1, 0), 1);

    /** Returns the image's file, which may be missing, unless this is no overlay. */
    public Optional<Path> file() {
        return image instanceof ImageSource.File file ? Optional.of(file.path()) : Optional.empty();
    }

    public Overlay withImage(ImageSource newImage) {
        return new Overlay(newImage, frame, opacity);
    }
}
