package org.diorama.terrain.layer;

import java.util.List;
import java.util.Optional;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;

/** Octaves of noise that are added to the heights. */
public final class NoiseKind extends StatedKind {
    public static final Parameter<Double> HEIGHT =
            Parameter.number("height", "Height", 100, -100_000, 100_000).in("m");
    public static final Parameter<Double> FEATURE_SIZE = Parameter.number("featureSize", "Feature size", 250, 0.01, 1e7)
            .in("m")
            .describedAs("The width of the largest hills.");
    public static final Parameter<Integer> OCTAVES =
            Parameter.whole("octaves", "Octaves", 7, 1, 14).describedAs("Layers of ever finer detail.");
    public static final Parameter<Double> ROUGHNESS = Parameter.number("roughness", "Roughness", 0.45, 0, 1)
            .describedAs("The height of each octave as a share of the one before.");
    public static final Parameter<Boolean> RIDGED =
            Parameter.toggle("ridged", "Ridged", false).describedAs("Makes sharp crests.");

    private record Hills(
            GradientNoise noise,
            boolean isRidged,
            double height,
            double size,
            int octaves,
            double roughness,
            double west,
            double north)
            implements Piece {
        @Override
        public Relief relief(Plot plot) {
            double rise = height / plot.scale().stretch();
            return Relief.adding(plot.sample((x, z) -> rise * at((x - west) / size, (z - north) / size)));
        }

        private double at(double x, double y) {
            return isRidged ? noise.ridged(x, y, octaves, roughness) : noise.fractal(x, y, octaves, roughness);
        }
    }

    NoiseKind() {
        super(
                "noise",
                "Noise",
                "Adds hills or roughness that can be tuned later.",
                Tier.RELIEF,
                Drawing.NONE,
                Channel.HEIGHTS);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(
                HEIGHT,
                FEATURE_SIZE,
                OCTAVES,
                ROUGHNESS,
                RIDGED,
                GroundParameters.SEED,
                GroundParameters.X,
                GroundParameters.Z);
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        double extent = Math.max(terrain.bounds().maxX(), terrain.bounds().maxZ());
        return blank.with(HEIGHT, Math.ceil(extent / 80))
                .with(FEATURE_SIZE, Math.ceil(extent / 10))
                .with(OCTAVES, 5);
    }

    @Override
    public Values moved(Values values, GroundMove move) {
        Values sized = GroundParameters.scaled(
                GroundParameters.scaled(values, move.up(), List.of(HEIGHT)), move.across(), List.of(FEATURE_SIZE));
        return GroundParameters.placed(sized, move);
    }

    @Override
    public Effect effect(LayerInput input) {
        Optional<Piece> hills = Optional.of(new Hills(
                new GradientNoise(input.get(GroundParameters.SEED)),
                input.get(RIDGED),
                input.get(HEIGHT),
                input.get(FEATURE_SIZE),
                input.get(OCTAVES),
                input.get(ROUGHNESS),
                input.get(GroundParameters.X),
                input.get(GroundParameters.Z)));
        return Effect.of(tile -> hills);
    }
}
