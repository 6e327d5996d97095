package org.diorama.terrain.layer;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.BrushImage;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;
import org.diorama.terrain.source.PointParameters;
import org.diorama.terrain.source.StampImage;

/** A height image, or a generated mountain, that is added at the layer's place. */
public final class StampKind extends StatedKind {
    public static final Parameter<Double> HEIGHT = Parameter.number("height", "Height", 40, -1e5, 1e5)
            .in("m")
            .describedAs("What the image's brightest point adds.");
    public static final Parameter<Double> TURN =
            Parameter.number("turn", "Turn", 0, -180, 180).in("\u00b0").describedAs("Clockwise, seen from above.");
    public static final Parameter<Double> FALLOFF = Parameter.number("falloff", "Falloff", 0.6, 0, 1)
            .describedAs("The share of the radius over which the stamp fades.");

    private record Print(SplinePoint middle, double height, double turn, double falloff, Optional<StampImage> picture)
            implements Piece {
        @Override
        public Relief relief(Plot plot) {
            BrushImage image =
                    new BrushImage(picture.isPresent() ? picture.get().greys() : null, turn);
            double radius = middle.width() / 2;
            double rise = height / plot.scale().stretch();
            return Relief.adding(plot.sample((x, z) -> {
                double weight = Numbers.smoothStep((1 - middle.levelDistance(x, z) / radius) / Math.max(falloff, 1e-6));
                return weight == 0 ? 0 : rise * weight * image.at((x - middle.x()) / radius, (z - middle.z()) / radius);
            }));
        }
    }

    StampKind() {
        super(
                "stamp",
                "Stamp",
                "Adds a mountain or a height image that can be moved later.",
                Tier.RELIEF,
                Drawing.PLACE,
                Channel.HEIGHTS);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(HEIGHT, TURN, FALLOFF);
    }

    @Override
    public List<Parameter<?>> pointParameters(int points) {
        return List.of(PointParameters.WIDTH);
    }

    @Override
    public double firstWidth(Terrain terrain) {
        return Math.ceil(Math.min(terrain.bounds().maxX(), terrain.bounds().maxZ()) / 4);
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        return blank.with(HEIGHT, Math.ceil(firstWidth(terrain) / 3));
    }

    @Override
    public Values moved(Values values, GroundMove move) {
        return GroundParameters.scaled(values, move.up(), List.of(HEIGHT));
    }

    @Override
    public Effect effect(LayerInput input) {
        return input.layer().points().stream()
                .findFirst()
                .map(middle -> Effect.within(
                        new Segment(middle, middle).bounds(0),
                        input.grid(),
                        new Print(
                                middle,
                                input.get(HEIGHT),
                                input.get(TURN),
                                input.get(FALLOFF),
                                input.layer().picture())))
                .orElse(Effect.NONE);
    }
}
