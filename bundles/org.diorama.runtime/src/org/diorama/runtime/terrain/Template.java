package org.diorama.runtime.terrain;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.Rgb;

/**
 * A kind of ground that can be painted.
 *
 * @param tint multiplies the colour image
 * @param tiling the width of one repeat of the images, in metres
 * @param roughness from 0 to 1
 */
public record Template(String name, ImageSource colour, ImageSource normal, Rgb tint, double tiling, double roughness) {
    public static final int MAX_COUNT = 32;

    public static final Template GRASS = builtIn("Grass", 8, 0.9);
    public static final Template ROCK = builtIn("Rock", 24, 0.8);
    public static final Template SAND = builtIn("Sand", 8, 0.85);
    public static final Template EARTH = builtIn("Earth", 8, 0.95);
    public static final Template SNOW = builtIn("Snow", 16, 0.5);

    /** The templates of a new terrain. */
    public static final List<Template> DEFAULTS = List.of(GRASS, ROCK, SAND, EARTH, SNOW);

    private static Template builtIn(String name, double tiling, double roughness) {
        ImageSource image = new ImageSource.BuiltIn(name.toLowerCase(Locale.ROOT));
        return new Template(name, image, image, Rgb.WHITE, tiling, roughness);
    }

    public Template relinked(UnaryOperator<ImageSource> move) {
        return new Template(name, move.apply(colour), move.apply(normal), tint, tiling, roughness);
    }

    public Template named(String newName) {
        return new Template(newName, colour, normal, tint, tiling, roughness);
    }

    /** Returns the image files that templates name. */
    public static List<Path> imageFiles(List<Template> templates) {
        return templates.stream()
                .flatMap(template -> Stream.of(template.colour(), template.normal()))
                .filter(ImageSource.File.class::isInstance)
                .map(image -> ((ImageSource.File) image).path())
                .toList();
    }
}
