package org.diorama.terrain.layer;

import java.util.List;
import java.util.function.IntFunction;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;
import org.diorama.terrain.source.PointParameters;

/** Level ground for a building, with banks around it. */
public final class PadKind extends StatedKind {
    public static final Parameter<Boolean> FOLLOWS = Parameter.toggle("follows", "Follow the ground", true)
            .describedAs("Counts the height from the mean of the ground around the pad, and not from 0.");
    public static final Parameter<Double> HEIGHT =
            Parameter.number("height", "Height", 0, -1e6, 1e6).in("m");
    public static final Parameter<Integer> PAINT = GroundParameters.template("template", "Paint", Route.NO_STRIP);

    private record Terrace(Outline outline, double level, Banks banks, int template, Spared spared) implements Piece {
        @Override
        public Relief relief(Plot plot) {
            double cell = plot.scale().cell();
            float[] distances = outline.distances(plot, cell + banks.reach());
            float[] others = spared.distances(plot, cell + Corridor.HANDOVER);
            float[] floors = new float[distances.length];
            float[] ceilings = new float[distances.length];
            float[] weights = new float[distances.length];
            for (int i = 0; i < distances.length; i++) {
                double beyond = Math.max(0, distances[i] - cell);
                floors[i] = (float) (level - banks.slope() * beyond);
                ceilings[i] = (float) (level + banks.slope() * beyond);
                weights[i] = distances[i] < (float) (cell + banks.reach())
                        ? (float) (banks.weight(beyond) * Spared.freedom(others[i], cell + Corridor.HANDOVER, beyond))
                        : 0;
            }
            return Banks.between(
                    floors, ceilings, weights, weights, plot.scale().stretch());
        }

        @Override
        public Coat coat(Plot plot) {
            float soft = (float) (2 * plot.scale().cell());
            float[] covers = outline.distances(plot, soft);
            for (int i = 0; i < covers.length; i++) {
                covers[i] = template < 0 ? 0 : (float) Numbers.smoothStep(1 - covers[i] / soft);
            }
            return new Coat(new int[] {template}, covers);
        }
    }

    PadKind() {
        super(
                "pad",
                "Pad",
                "Levels the ground within an outline, for a building. One point makes a round pad.",
                Tier.PADS,
                Drawing.OUTLINE,
                Channel.HEIGHTS,
                Channel.TEXTURES);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(FOLLOWS, HEIGHT, PAINT, Banks.ANGLE, Banks.REACH, Drawing.STRAIGHT);
    }

    @Override
    public double firstWidth(Terrain terrain) {
        return Math.max(16, super.firstWidth(terrain));
    }

    @Override
    public List<Parameter<?>> pointParameters(int points) {
        return points < 3 ? List.of(PointParameters.WIDTH) : List.of();
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        return Banks.suited(blank, terrain).with(Drawing.STRAIGHT, true);
    }

    @Override
    public Values moved(Values values, GroundMove move) {
        return GroundParameters.scaled(
                GroundParameters.scaled(values, move.up(), List.of(HEIGHT)), move.across(), List.of(Banks.REACH));
    }

    @Override
    public Effect effect(LayerInput input) {
        if (input.layer().points().isEmpty()) {
            return Effect.NONE;
        }
        Outline outline = Outline.of(input);
        Banks banks = Banks.of(input);
        double level =
                input.get(HEIGHT) + (input.get(FOLLOWS) ? outline.ground(input).getAverage() : 0);
        Bounds area = outline.bounds(banks.reach() + 2 * input.grid().scale().cell());
        IntFunction<Spared> spared =
                Spared.byTile(input, area, input.grid().scale().cell());
        int template = input.get(PAINT);
        Layer layer = input.layer();
        return Effect.within(
                        area,
                        input.grid(),
                        (int tile) -> new Terrace(outline, level, banks, template, spared.apply(tile)))
                .with(new Landmarks(
                        List.of(new Route(layer.id(), layer.name(), outline.rim(level), Route.Use.PAD, Route.NO_STRIP)),
                        List.of()));
    }
}
