package org.diorama.runtime.terrain;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.diorama.base.Rgb;

/**
 * A kind of ground that can be painted.
 *
 * @param tint multiplies the colour image
 * @param tiling the width of one repeat of the images, in metres
 * @param roughness from 0 to 1. It multiplies the roughness map.
 * @param heightMap bright where the ground stands proud, so that it shows first where templates meet
 */
public record Template(
        String name,
        ImageSource colour,
        ImageSource normal,
        Rgb tint,
        double tiling,
        double roughness,
        ImageSource heightMap,
        ImageSource roughnessMap) {
    public static final int MAX_COUNT = 32;

    public static final Template GRASS = builtIn("Grass", 8, 0.9);
    public static final Template ROCK = builtIn("Rock", 24, 0.8);
    public static final Template SAND = builtIn("Sand", 8, 0.85);
    public static final Template EARTH = builtIn("Earth", 8, 0.95);
    public static final Template SNOW = builtIn("Snow", 16, 0.5);

    /** A paved road with its markings, for a road's strip. Its images span the road, and run down along it. */
    public static final Template ROAD = builtIn("Road", 12, 0.85);

    /** The templates of a new terrain. */
    public static final List<Template> DEFAULTS = List.of(GRASS, ROCK, SAND, EARTH, SNOW);

    /** Makes a template with neither a height map nor a roughness map. */
    public Template(String name, ImageSource colour, ImageSource normal, Rgb tint, double tiling, double roughness) {
        this(name, colour, normal, tint, tiling, roughness, ImageSource.NONE, ImageSource.NONE);
    }

    private static Template builtIn(String name, double tiling, double roughness) {
        ImageSource image = new ImageSource.BuiltIn(name.toLowerCase(Locale.ROOT));
        return new Template(name, image, image, Rgb.WHITE, tiling, roughness);
    }

    public Template relinked(UnaryOperator<ImageSource> move) {
        return new Template(
                name,
                move.apply(colour),
                move.apply(normal),
                tint,
                tiling,
                roughness,
                move.apply(heightMap),
                move.apply(roughnessMap));
    }

    public List<ImageSource> images() {
        return List.of(colour, normal, heightMap, roughnessMap);
    }

    public Template named(String newName) {
        return new Template(newName, colour, normal, tint, tiling, roughness, heightMap, roughnessMap);
    }

    /** Returns the image files that templates name. */
    public static List<Path> imageFiles(List<Template> templates) {
        return templates.stream()
                .flatMap(template -> template.images().stream())
                .filter(ImageSource.File.class::isInstance)
                .map(image -> ((ImageSource.File) image).path())
                .toList();
    }
}
