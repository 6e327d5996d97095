package org.diorama.terrain.operation;

import static org.diorama.runtime.terrain.TerrainParameters.DEPTH;
import static org.diorama.runtime.terrain.TerrainParameters.WIDTH;

import java.util.List;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;

/** What can be done to a whole terrain at once. */
public enum Operation {
    FRACTAL_NOISE("Fractal Noise", "Adds rolling hills."),
    RIDGED_NOISE("Ridged Noise", "Adds mountain ranges with sharp crests."),
    HYDRAULIC_EROSION("Hydraulic Erosion", "Lets rain cut gullies and silt up the valleys."),
    THERMAL_EROSION("Thermal Erosion", "Crumbles steep ground into even scree."),
    PAINT_BY_RULE("Paint by Rule", "Paints the selected template wherever height and slope fit."),
    REMAP("Remap Heights", "Moves the lowest and the highest point, and all between."),
    RESIZE("Resize", "Changes the number of samples. The ground keeps its size in metres."),
    CROP("Crop", "Keeps a rectangle of samples. Drag it out on a map.");

    public static final Parameter<Integer> SEED =
            Parameter.whole("seed", "Seed", 1, 0, 999_999).describedAs("The same seed always gives the same result.");
    public static final Parameter<Double> HEIGHT =
            Parameter.number("height", "Height", 100, -100_000, 100_000).in("m");
    public static final Parameter<Double> FEATURE_SIZE = Parameter.number("featureSize", "Feature size", 250, 0.01, 1e7)
            .in("m")
            .describedAs("The width of the largest hills.");
    public static final Parameter<Integer> OCTAVES =
            Parameter.whole("octaves", "Octaves", 7, 1, 14).describedAs("Layers of ever finer detail.");
    public static final Parameter<Double> ROUGHNESS = Parameter.number("roughness", "Roughness", 0.45, 0, 1)
            .describedAs("The height of each octave as a share of the one before.");
    public static final Parameter<Boolean> REPLACE =
            Parameter.toggle("replace", "Replace", false).describedAs("Starts from level ground.");
    public static final Parameter<Double> RAIN =
            Parameter.number("rain", "Rain", 0.5, 0.01, 5).describedAs("Drops for each sample.");
    public static final Parameter<Integer> SCALES =
            Parameter.whole("scales", "Scales", 3, 1, 8).describedAs("Each further scale cuts valleys twice as wide.");
    public static final Parameter<Double> ANGLE =
            Parameter.number("angle", "Angle of rest", 33, 0, 85).in("\u00b0").describedAs("Steeper ground slides.");
    public static final Parameter<Integer> PASSES = Parameter.whole("passes", "Passes", 30, 1, 500);
    public static final Parameter<Double> LOWEST =
            Parameter.number("newLowest", "Lowest", 0, -1e9, 1e9).in("m");
    public static final Parameter<Double> HIGHEST =
            Parameter.number("newHighest", "Highest", 100, -1e9, 1e9).in("m");
    public static final Parameter<Double> CURVE = Parameter.number("curve", "Curve", 1, 0.2, 5)
            .describedAs("Above 1 widens the valleys, below 1 the heights.");
    public static final Parameter<Integer> LEFT =
            Parameter.whole("left", "First column", 0, 0, HeightField.MAX_SIZE - 2);
    public static final Parameter<Integer> TOP = Parameter.whole("top", "First row", 0, 0, HeightField.MAX_SIZE - 2);

    /** Comes from the selection, so no form lists it. */
    public static final Parameter<Integer> TEMPLATE = Parameter.whole("template", "Template", 0, 0, 31);

    private final String label;
    private final String description;

    Operation(String label, String description) {
        this.label = label;
        this.description = description;
    }

    public String description() {
        return description;
    }

    public List<Parameter<?>> parameters() {
        return switch (this) {
            case FRACTAL_NOISE, RIDGED_NOISE -> List.of(HEIGHT, FEATURE_SIZE, OCTAVES, ROUGHNESS, SEED, REPLACE);
            case HYDRAULIC_EROSION -> List.of(RAIN, SCALES, SEED);
            case THERMAL_EROSION -> List.of(ANGLE, PASSES);
            case PAINT_BY_RULE -> Rule.PARAMETERS;
            case REMAP -> List.of(LOWEST, HIGHEST, CURVE);
            case RESIZE -> List.of(WIDTH, DEPTH);
            case CROP -> List.of(LEFT, TOP, WIDTH, DEPTH);
        };
    }

    /** Values to start from that suit the terrain's size. */
    public static Values suggestedValues(Terrain terrain) {
        double extent = Math.max(terrain.bounds().maxX(), terrain.bounds().maxZ());
        double blend = Math.max(
                10, Math.ceil((terrain.bounds().maxY() - terrain.bounds().minY()) / 10));
        return TerrainParameters.toValues(terrain)
                .with(Rule.HEIGHT_BLEND, blend)
                .with(HEIGHT, Math.ceil(extent / 6))
                .with(FEATURE_SIZE, Math.ceil(extent / 2.5))
                .with(LOWEST, terrain.bounds().minY())
                .with(HIGHEST, terrain.bounds().maxY())
                .with(Rule.LOWEST, Math.floor(terrain.bounds().minY() - 3 * blend))
                .with(Rule.HIGHEST, Math.ceil(terrain.bounds().maxY() + 3 * blend));
    }

    /** Throws an {@link IllegalArgumentException} that says why, if the result would not fit in memory. */
    public Terrain apply(Terrain terrain, Values values, Progress progress) {
        HeightField heights = terrain.heights();
        return switch (this) {
            case FRACTAL_NOISE, RIDGED_NOISE -> terrain.withHeights(noise(heights, values, progress));
            case HYDRAULIC_EROSION ->
                terrain.withHeights(
                        Erosion.hydraulic(heights, values.get(RAIN), values.get(SCALES), values.get(SEED), progress));
            case THERMAL_EROSION ->
                terrain.withHeights(Erosion.thermal(heights, values.get(ANGLE), values.get(PASSES), progress));
            case PAINT_BY_RULE -> paint(terrain, new Rule(values), values.get(TEMPLATE), progress);
            case REMAP -> terrain.withHeights(remap(heights, values, progress));
            case RESIZE -> {
                requireMemory(values.get(WIDTH), values.get(DEPTH));
                yield Resampling.resize(terrain, values.get(WIDTH), values.get(DEPTH), progress);
            }
            case CROP -> Resampling.crop(terrain, kept(heights, values), progress);
        };
    }

    /** Like {@link #apply}, but quick: it works on a copy with at most the given samples a side. */
    public Terrain preview(Terrain terrain, Values values, int side, Progress progress) {
        HeightField full = terrain.heights();
        double shrink = shrink(full.width(), full.depth(), side);
        Terrain small = Resampling.resize(
                terrain, shrunk(full.width(), shrink), shrunk(full.depth(), shrink), progress.part(0, 0.3));
        if (this == RESIZE) {
            requireMemory(values.get(WIDTH), values.get(DEPTH));
        }
        double factor = this == RESIZE ? shrink(values.get(WIDTH), values.get(DEPTH), side) : shrink;
        int lostScales = 31 - Integer.numberOfLeadingZeros((int) Math.round(1 / shrink));
        Values scaled = values.with(WIDTH, shrunk(values.get(WIDTH), factor))
                .with(DEPTH, shrunk(values.get(DEPTH), factor))
                .with(LEFT, (int) (values.get(LEFT) * shrink))
                .with(TOP, (int) (values.get(TOP) * shrink))
                .with(SCALES, values.get(SCALES) - lostScales)
                .with(PASSES, (int) Math.ceil(values.get(PASSES) * shrink * shrink));
        return apply(small, scaled, progress.part(0.3, 1));
    }

    /** Throws an {@link IllegalArgumentException} that names the setting to change, if such a terrain cannot fit. */
    public static void requireMemory(int width, int depth) {
        long bytes = Terrain.bytesFor(width, depth);
        if (!Limits.fitsInMemory(bytes)) {
            throw new IllegalArgumentException("A terrain of this size " + Limits.memoryAdvice(bytes) + ".");
        }
    }

    private static double shrink(int width, int depth, int side) {
        return Math.min(1, (side - 1.0) / (Math.max(width, depth) - 1));
    }

    private static int shrunk(int samples, double factor) {
        return Math.max(HeightField.MIN_SIZE, (int) Math.round((samples - 1) * factor) + 1);
    }

    private HeightField noise(HeightField field, Values values, Progress progress) {
        GridScale scale = field.scale();
        Noise noise = new Noise(values.get(SEED));
        double stepX = scale.spacingX() / values.get(FEATURE_SIZE);
        double stepY = scale.spacingZ() / values.get(FEATURE_SIZE);
        double height = values.get(HEIGHT) / scale.stretch();
        int octaves = values.get(OCTAVES);
        double roughness = values.get(ROUGHNESS);
        boolean replace = values.get(REPLACE);
        return Resampling.compute(field.tiling(), scale, progress, (x, y) -> {
            double value = this == RIDGED_NOISE
                    ? noise.ridged(x * stepX, y * stepY, octaves, roughness)
                    : noise.fractal(x * stepX, y * stepY, octaves, roughness);
            return (replace ? 0 : field.get((int) x, (int) y)) + height * value;
        });
    }

    private static Terrain paint(Terrain terrain, Rule rule, int template, Progress progress) {
        return Painting.edit(
                terrain, progress, (x, y, texel) -> Painting.coat(texel, template, Painting.fit(terrain, rule, x, y)));
    }

    private static HeightField remap(HeightField field, Values values, Progress progress) {
        double lowest = values.get(LOWEST) / field.scale().stretch();
        double highest = values.get(HIGHEST) / field.scale().stretch();
        double curve = values.get(CURVE);
        double range = (double) field.max() - field.min();
        return Resampling.compute(field.tiling(), field.scale(), progress, (x, y) -> {
            double share = range == 0 ? 0 : ((double) field.get((int) x, (int) y) - field.min()) / range;
            return lowest + (highest - lowest) * StrictMath.pow(share, curve);
        });
    }

    /** The samples that {@link #CROP} keeps. */
    public static Region kept(HeightField field, Values values) {
        int left = Math.min(values.get(LEFT), field.width() - HeightField.MIN_SIZE);
        int top = Math.min(values.get(TOP), field.depth() - HeightField.MIN_SIZE);
        return new Region(left, top, left + values.get(WIDTH), top + values.get(DEPTH))
                .intersection(field.tiling().all());
    }

    @Override
    public String toString() {
        return label;
    }
}
