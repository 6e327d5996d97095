package org.diorama.runtime.terrain;

import java.nio.file.Path;

/** Where a template's colour or normal image comes from. */
public sealed interface ImageSource {
    /** Plain white as a colour, level as a normal map. */
    ImageSource NONE = new None();

    record None() implements ImageSource {}

    /** @param name of a generated texture, in lower case: grass, rock, sand, earth or snow */
    record BuiltIn(String name) implements ImageSource {}

    /** @param path absolute; files store it relative to their own folder. The image may be missing. */
    record File(Path path) implements ImageSource {}
}
