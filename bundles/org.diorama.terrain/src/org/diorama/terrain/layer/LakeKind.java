package org.diorama.terrain.layer;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.runtime.terrain.WaterSheet;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;

/**
 * A lake. With fewer than three points it fills the hollow of the first; with more it is dug out within their outline.
 */
public final class LakeKind extends StatedKind {
    public static final Parameter<Double> BELOW_RIM = Parameter.number("belowRim", "Below the rim", 0.3, 0, 10_000)
            .in("m")
            .describedAs("How far the water stands below the lowest point of its shore, where it would run over.");
    public static final Parameter<Double> DEPTH = Parameter.number("depth", "Depth", 4, 0.01, 1000)
            .in("m")
            .describedAs("How deep an outline is dug out. A hollow keeps its own depth.");

    /** The bed falls so steeply at the shore. */
    private static final double SHELF = 0.4;

    private record Basin(Outline outline, double level, double depth, Banks banks) implements Piece {
        @Override
        public Relief relief(Plot plot) {
            double shelf = 2 * depth / SHELF;
            float[] distances = outline.distances(plot, Math.max(shelf, banks.reach()));
            float[] floors = new float[distances.length];
            float[] ceilings = new float[distances.length];
            float[] cuts = new float[distances.length];

            for (int i = 0; i < distances.length; i++) {
                double shallow = Math.max(0, 1 + distances[i] / shelf);
                ceilings[i] = (float)
                        (level + (distances[i] < 0 ? depth * (shallow * shallow - 1) : banks.slope() * distances[i]));
                // Nothing is filled, so the floor only says how widely the lip is rounded.
                floors[i] = ceilings[i] - Math.max(0, distances[i]);
                cuts[i] = distances[i] < (float) banks.reach() ? (float) banks.weight(distances[i]) : 0;
            }
            return Banks.between(
                    floors, ceilings, new float[cuts.length], cuts, plot.scale().stretch());
        }
    }

    LakeKind() {
        super(
                "lake",
                "Lake",
                "Fills a hollow from one click, or digs a lake within an outline.",
                Tier.LAKES,
                Drawing.OUTLINE,
                Channel.HEIGHTS);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(BELOW_RIM, DEPTH, WaterParameters.COLOUR, WaterParameters.CLARITY, Banks.ANGLE, Banks.REACH);
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        return Banks.suited(blank, terrain).with(Banks.ANGLE, 20.0);
    }

    @Override
    public Values moved(Values values, GroundMove move) {
        return GroundParameters.scaled(
                GroundParameters.scaled(values, move.up(), List.of(BELOW_RIM, DEPTH)),
                move.across(),
                List.of(Banks.REACH));
    }

    @Override
    public Effect effect(LayerInput input) {
        Layer layer = input.layer();
        return layer.points().isEmpty() ? Effect.NONE : layer.spline().isClosed() ? dug(input) : filled(input);
    }

    private static Effect filled(LayerInput input) {
        SplinePoint place = input.layer().points().get(0);
        Hollow hollow = new Hollow(input, place.x(), place.z());
        OptionalDouble rim = hollow.rim();
        if (rim.isEmpty()) {
            return Effect.NONE.noting("This hollow is too large for a lake. Add a water plane on the Water tab.");
        }
        double level = rim.getAsDouble() - input.get(BELOW_RIM);
        List<WaterSheet> sheets = Sheets.ofLake(input.layer(), hollow.flooded(level), level, input.grid());
        return Effect.NONE
                .with(new Landmarks(List.of(), sheets))
                .noting(
                        sheets.isEmpty()
                                ? "Water runs off here. Move the point into a hollow,"
                                        + " or add points to dig a lake within their outline."
                                : "");
    }

    private static Effect dug(LayerInput input) {
        TerrainGrid grid = input.grid();
        Outline outline = Outline.of(input);
        Banks banks = Banks.of(input);
        double level = outline.ground(input).getMin() - input.get(BELOW_RIM);
        Region samples = Region.under(outline.bounds(0), grid.scale())
                .intersection(grid.samples().all());
        SortedMap<Integer, BitSet> wet = new TreeMap<>();
        IntStream.range(samples.y0(), samples.y1())
                .forEach(y -> wet.put(y, outline.insideAlong(y, grid.scale(), samples.x1())));
        return Effect.within(outline.bounds(banks.reach()), grid, new Basin(outline, level, input.get(DEPTH), banks))
                .with(new Landmarks(List.of(), Sheets.ofLake(input.layer(), wet, level, grid)));
    }
}
