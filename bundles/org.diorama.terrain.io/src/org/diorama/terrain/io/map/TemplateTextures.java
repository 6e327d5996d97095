package org.diorama.terrain.io.map;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.InputException;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;

/** Reads or generates the pixels of templates' images, for exports. */
public final class TemplateTextures {
    private TemplateTextures() {}

    /** Returns the colour image without its tint. If that cannot be read, it adds a note and returns white. */
    public static Pixels colour(Template template, List<String> notes) {
        try {
            return read(template.colour(), false).orElse(Pixels.WHITE);
        } catch (InputException e) {
            notes.add(template.name() + " has only its tint: " + e.getMessage() + ".");
            return Pixels.WHITE;
        }
    }

    /** Returns the template's normal map, if it has one. If that cannot be read, it adds a note and returns nothing. */
    public static Optional<Pixels> normals(Template template, List<String> notes) {
        try {
            return read(template.normal(), true);
        } catch (InputException e) {
            notes.add(template.name() + " has no normal map: " + e.getMessage() + ".");
            return Optional.empty();
        }
    }

    public static Pixels generated(ImageSource.BuiltIn source, boolean isNormalMap) {
        GeneratedTexture texture = GeneratedTexture.valueOf(source.name().toUpperCase(Locale.ROOT));
        return isNormalMap ? texture.normals() : texture.colour();
    }

    /** Returns the image, unless the source is the absent one. */
    public static Optional<Pixels> read(ImageSource source, boolean isNormalMap) throws InputException {
        if (source instanceof ImageSource.BuiltIn builtIn) {
            return Optional.of(generated(builtIn, isNormalMap));
        }
        return source instanceof ImageSource.File file ? Optional.of(ImageFiles.read(file.path())) : Optional.empty();
    }
}
