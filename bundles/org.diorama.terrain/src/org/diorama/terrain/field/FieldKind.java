package org.diorama.terrain.field;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Texel;
import org.joml.Vector3d;

/** What a {@link WeightField} goes by. Files name a kind in lower case. */
public enum FieldKind {
    SLOPE("Slope"),
    HEIGHT("Height"),
    CURVATURE("Curvature"),
    FLOW("Flow of water"),
    NOISE("Noise"),
    TEMPLATE("Template"),
    CIRCLE("Circle"),
    PAINTED("Painted mask");

    public static final Band SLOPES = Band.of("\u00b0", 0, 90, 35, 90, 8);
    public static final Band HEIGHTS = Band.of("m", -GroundParameters.FAR, GroundParameters.FAR, 0, 100_000, 10);
    public static final Band BULGES = Band.of("m", -1000, 1000, 0.3, 1000, 0.4);
    public static final Band SHARES = Band.of("", 0, 1, 0.5, 1, 0.2);

    public static final Parameter<Double> SIZE =
            Parameter.number("size", "Size", 60, 0.01, 1e6).in("m");

    private static final int WIDEST_RING = 256;

    private final String label;

    FieldKind(String label) {
        this.label = label;
    }

    public String description() {
        return switch (this) {
            case SLOPE -> "Ground within a range of slopes";
            case HEIGHT -> "Ground within a range of heights";
            case CURVATURE -> "Ground that stands so far above its surroundings: ridges above 0, hollows below";
            case FLOW -> "Where rain gathers, from 0 on an even slope to 1 in a gully";
            case NOISE -> "Random patches";
            case TEMPLATE -> "Ground that has a template";
            case CIRCLE -> "A round area with a soft edge";
            case PAINTED -> "All but what the Mask tool has hidden";
        };
    }

    public List<Parameter<?>> parameters() {
        return switch (this) {
            case SLOPE -> SLOPES.parameters();
            case HEIGHT -> HEIGHTS.parameters();
            case CURVATURE -> joined(List.of(SIZE.describedAs("The width of the surroundings.")), BULGES);
            case FLOW -> joined(List.of(SIZE.describedAs("The distance over which rain gathers.")), SHARES);
            case NOISE ->
                joined(
                        List.of(
                                SIZE.describedAs("The width of the patches."),
                                GroundParameters.SEED,
                                GroundParameters.X,
                                GroundParameters.Z),
                        SHARES);
            case TEMPLATE -> List.of(GroundParameters.TEMPLATE);
            case CIRCLE ->
                List.of(
                        GroundParameters.X,
                        GroundParameters.Z,
                        SIZE,
                        SHARES.blend().describedAs("The share of the radius over which it fades."));
            case PAINTED -> List.of();
        };
    }

    /** Returns values to start from that suit a terrain. */
    public Values suggestedValues(Bounds ground) {
        Vector3d size = ground.size();
        return switch (this) {
            case HEIGHT ->
                Values.DEFAULTS
                        .with(HEIGHTS.from(), Math.rint(ground.centre().y))
                        .with(HEIGHTS.blend(), Math.ceil(size.y / 20 + 0.01));
            case CIRCLE ->
                Values.DEFAULTS
                        .with(GroundParameters.X, Math.rint(size.x / 2))
                        .with(GroundParameters.Z, Math.rint(size.z / 2))
                        .with(SIZE, Math.ceil(Math.min(size.x, size.z) / 2))
                        .with(SHARES.blend(), 0.5);
            case FLOW ->
                Values.DEFAULTS
                        .with(SIZE, Math.ceil(2 * Math.sqrt(size.x + size.z)))
                        .with(SHARES.from(), 0.2);
            case CURVATURE, NOISE ->
                Values.DEFAULTS.with(SIZE, Math.ceil(Math.sqrt(size.x + size.z) * (this == CURVATURE ? 0.5 : 2)));
            case SLOPE, TEMPLATE, PAINTED -> Values.DEFAULTS;
        };
    }

    /** Returns the samples around a place whose heights its weight depends on, or -1 if it depends on none. */
    int reach(Values values, GridScale scale) {
        return switch (this) {
            case HEIGHT -> 0;
            case SLOPE -> 1;
            case CURVATURE -> ring(values, Math.min(scale.spacingX(), scale.spacingZ()));
            case FLOW -> Flow.reach(values.get(SIZE), scale);
            case NOISE, TEMPLATE, CIRCLE, PAINTED -> -1;
        };
    }

    /** Returns a new array with the weights at a site. */
    float[] weigh(Values values, Site site) {
        GroundPatch patch = site.patch();
        GridScale scale = patch.ground().scale();
        return switch (this) {
            case SLOPE -> SLOPES.weigh(patch.slopes(), values, patch);
            case HEIGHT -> {
                HeightTile tile = patch.ground()
                        .tile(patch.ground()
                                .tiling()
                                .indexAt(patch.region().x0(), patch.region().y0()));
                yield HEIGHTS.misses(tile.min() * scale.stretch(), tile.max() * scale.stretch(), values)
                        ? new float[patch.region().area()]
                        : HEIGHTS.weigh(patch.heights(), values, patch);
            }
            case CURVATURE ->
                BULGES.weigh(
                        patch.bulges(ring(values, scale.spacingX()), ring(values, scale.spacingZ())), values, patch);
            case FLOW -> SHARES.weigh(Flow.over(patch, values.get(SIZE)), values, patch);
            case NOISE -> SHARES.weigh(noise(values, patch), values, patch);
            case TEMPLATE -> {
                int template = values.get(GroundParameters.TEMPLATE);
                yield each(site.texels().get(), texel -> Texel.share(texel, template));
            }
            case CIRCLE -> {
                double blend = Math.max(1e-6, values.get(SHARES.blend()));
                yield around(
                        values,
                        patch,
                        (east, south) -> Numbers.smoothStep((1 - 2 * Math.sqrt(east * east + south * south)) / blend));
            }
            case PAINTED -> each(site.hidden().get(), hidden -> 1 - (hidden & 255) / 255.0);
        };
    }

    /** Returns the values that choose the same ground after a move. */
    Values moved(Values values, GroundMove move) {
        Values sized = GroundParameters.scaled(values, move.across(), List.of(SIZE));
        return switch (this) {
            case HEIGHT -> HEIGHTS.scaled(values, move.up());
            case CURVATURE -> BULGES.scaled(sized, move.up());
            case FLOW -> sized;
            case NOISE, CIRCLE -> GroundParameters.placed(sized, move);
            case SLOPE, TEMPLATE, PAINTED -> values;
        };
    }

    @Override
    public String toString() {
        return label;
    }

    private static List<Parameter<?>> joined(List<Parameter<?>> own, Band band) {
        return Stream.concat(own.stream(), band.parameters().stream()).toList();
    }

    private static int ring(Values values, double spacing) {
        return Numbers.clamp((int) Math.round(values.get(SIZE) / 2 / spacing), 1, WIDEST_RING);
    }

    private static float[] noise(Values values, GroundPatch patch) {
        GradientNoise noise = new GradientNoise(values.get(GroundParameters.SEED));
        return around(values, patch, (east, south) -> 0.5 + noise.fractal(east, south, 3, 0.5));
    }

    /** Samples a function of the offset from the field's place, which it gets in units of the field's size. */
    private static float[] around(Values values, GroundPatch patch, DoubleBinaryOperator valueAt) {
        double middleX = values.get(GroundParameters.X);
        double middleZ = values.get(GroundParameters.Z);
        double size = values.get(SIZE);
        return patch.sample((x, z) -> valueAt.applyAsDouble((x - middleX) / size, (z - middleZ) / size));
    }

    private static float[] each(int[] values, IntToDoubleFunction weight) {
        float[] weights = new float[values.length];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) weight.applyAsDouble(values[i]);
        }
        return weights;
    }
}
