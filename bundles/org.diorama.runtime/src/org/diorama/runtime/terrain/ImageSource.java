package org.diorama.runtime.terrain;

import java.nio.file.Path;

/** Where an image of a template or an overlay comes from. */
public sealed interface ImageSource {
    /** The absent image, which is plain white as a colour and flat as a normal map. */
    ImageSource NONE = new None();

    record None() implements ImageSource {}

    /**
     * A generated texture.
     *
     * @param name of the texture, in lower case: grass, rock, sand, earth, snow or road
     */
    record BuiltIn(String name) implements ImageSource {}

    /**
     * An image file.
     *
     * @param path absolute; files store it relative to their own folder. The image may be missing.
     */
    record File(Path path) implements ImageSource {}
}
