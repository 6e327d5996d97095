package org.diorama.runtime.terrain;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/** A template as named values, for forms and files. */
public final class TemplateParameters {
    /** The text of a generated image starts with this, in any letter case. */
    public static final String BUILT_IN = "builtin:";

    public static final List<String> IMAGES = List.of("png", "jpg", "jpeg");

    public static final Parameter<String> NAME = Parameter.text("name", "Name", "Ground");
    public static final Parameter<String> COLOUR = Parameter.file("colour", "Colour", IMAGES)
            .describedAs("An image file, or builtin:grass, rock, sand, earth, snow or road.");
    public static final Parameter<String> NORMAL = Parameter.file("normal", "Normal", IMAGES)
            .describedAs("A normal map with green pointing up, or a built-in one.");
    public static final Parameter<String> HEIGHT_MAP = Parameter.file("heightMap", "Height map", IMAGES)
            .describedAs("Where templates meet, the bright parts of this image "
                    + "stand proud. Without one, those of the colour do.");
    public static final Parameter<String> ROUGHNESS_MAP = Parameter.file("roughnessMap", "Roughness map", IMAGES)
            .describedAs("A grey image that multiplies the roughness.");
    public static final Parameter<Rgb> TINT =
            Parameter.colour("tint", "Tint", Rgb.WHITE).describedAs("Multiplies the colour image.");
    public static final Parameter<Double> TILING = Parameter.number("tiling", "Tiling", 8, 0.01, 100_000)
            .in("m")
            .describedAs("The width of one repeat of the images.");
    public static final Parameter<Double> ROUGHNESS =
            Parameter.number("roughness", "Roughness", 0.9, 0, 1).describedAs("0 is polished and 1 is matt.");

    public static final List<Parameter<?>> ALL =
            List.of(NAME, COLOUR, NORMAL, HEIGHT_MAP, ROUGHNESS_MAP, TINT, TILING, ROUGHNESS);

    private TemplateParameters() {}

    /** Returns the template that the values describe. Their image paths are relative to the given file. */
    public static Template fromValues(Values values, Path file) {
        return new Template(
                values.get(NAME),
                parse(values.get(COLOUR), file),
                parse(values.get(NORMAL), file),
                values.get(TINT),
                values.get(TILING),
                values.get(ROUGHNESS),
                parse(values.get(HEIGHT_MAP), file),
                parse(values.get(ROUGHNESS_MAP), file));
    }

    static ImageSource parse(String text, Path file) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        if (lowerCase.startsWith(BUILT_IN)) {
            ImageSource source = new ImageSource.BuiltIn(lowerCase.substring(BUILT_IN.length()));
            if (Stream.concat(Template.DEFAULTS.stream(), Stream.of(Template.ROAD))
                    .noneMatch(known -> known.colour().equals(source))) {
                throw new IllegalArgumentException("there is no image called " + text);
            }
            return source;
        }
        try {
            Path folder = file.toAbsolutePath().normalize().getParent();
            return text.isEmpty() ? ImageSource.NONE : new ImageSource.File(RelativePaths.find(folder, text));
        } catch (InputException e) {
            throw new IllegalArgumentException(e.reason(), e);
        }
    }
}
