package org.diorama.runtime.terrain;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/** A terrain's own settings as named values, for forms and files. */
public final class TerrainParameters {
    public static final Parameter<Integer> WIDTH = side("width", "Width", "from west to east");
    public static final Parameter<Integer> DEPTH = side("depth", "Depth", "from north to south");
    public static final Parameter<Double> SPACING_X = spacing("spacingX", "Spacing X", "from west to east");
    public static final Parameter<Double> SPACING_Z = spacing("spacingZ", "Spacing Z", "from north to south");
    public static final Parameter<Double> STRETCH =
            Parameter.number("stretch", "Stretch", 1, 1e-9, 1e9).describedAs("Multiplies every height.");
    public static final Parameter<Boolean> COARSE_TEXTURES = Parameter.toggle(
                    "coarseTextures", "Coarse textures", false)
            .describedAs("Keeps one texel for each 3 by 3 samples, which takes a ninth of the memory.");
    public static final Parameter<Boolean> DOUBLE_SAMPLING = Parameter.toggle("doubleSampling", "Double sampling", true)
            .describedAs("Reads each image at two scales, which hides its repeats.");
    public static final Parameter<Double> INCLINATION = Parameter.number(
                    "inclination", "Sun inclination", OcclusionMap.DEFAULT_INCLINATION, 0, 180)
            .in("\u00b0")
            .describedAs("How high the sun stands above the south at noon. Shadows are baked for this path.");

    /** The parameters that can change while the number of samples stays the same. */
    public static final List<Parameter<?>> SETTINGS =
            List.of(SPACING_X, SPACING_Z, STRETCH, INCLINATION, DOUBLE_SAMPLING, COARSE_TEXTURES);

    public static final List<Parameter<?>> ALL =
            Stream.concat(Stream.of(WIDTH, DEPTH), SETTINGS.stream()).toList();

    private TerrainParameters() {}

    private static Parameter<Integer> side(String id, String label, String direction) {
        return Parameter.whole(id, label, 513, HeightField.MIN_SIZE, HeightField.MAX_SIZE)
                .describedAs("The number of samples " + direction + ".");
    }

    private static Parameter<Double> spacing(String id, String label, String direction) {
        return Parameter.number(id, label, 1, 1e-9, 1e9)
                .in("m")
                .describedAs("The distance between samples " + direction + ".");
    }

    /** Returns the grid that the values of {@link #WIDTH}, {@link #DEPTH} and the {@link #SETTINGS} describe. */
    public static TerrainGrid grid(Values values) {
        return new TerrainGrid(
                new Tiling(values.get(WIDTH), values.get(DEPTH)),
                new GridScale(values.get(SPACING_X), values.get(SPACING_Z), values.get(STRETCH)),
                values.get(COARSE_TEXTURES) ? 3 : 1);
    }
}
