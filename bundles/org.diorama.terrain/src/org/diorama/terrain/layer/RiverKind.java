package org.diorama.terrain.layer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;
import org.diorama.terrain.source.PointParameters;

/** A river, which runs from the higher end of its line to the lower, and carves its bed. */
public final class RiverKind extends StatedKind {
    public static final Parameter<Double> DEPTH =
            Parameter.number("depth", "Depth", 1.5, 0.01, 1000).in("m");
    public static final Parameter<Double> SPEED = Parameter.number("speed", "Speed", 1, 0.01, 50)
            .in("m/s")
            .describedAs("How fast the water runs where it is level. It runs faster down a slope.");
    public static final Parameter<Integer> PAINT = GroundParameters.template("template", "Paint", Route.NO_STRIP)
            .describedAs("The template that is painted on the bed.");

    /** The banks stand above the water by this share of its depth. */
    private static final double FREEBOARD = 0.4;

    /** @param crest the metres beyond the water's edge up to which the banks are kept above it */
    private record Channelled(Banks banks, double depth, double crest) implements Corridor.Section {
        @Override
        public double bed() {
            return 0;
        }

        @Override
        public double ceiling(double beyond, double halfWidth) {
            double out = 1 + beyond / halfWidth;
            return beyond < 0 ? depth * (out * out - 1) : banks.slope() * beyond;
        }

        @Override
        public double floor(double beyond) {
            return FREEBOARD * depth - banks.slope() * Math.max(0, beyond - crest);
        }

        @Override
        public boolean cutsFreeStretches() {
            return true;
        }
    }

    private record Reach(List<Segment> segments, Channelled section, int template) implements Piece {
        @Override
        public Relief relief(Plot plot) {
            return new Corridor(plot, segments, section).relief(Spared.NOTHING);
        }

        @Override
        public Coat coat(Plot plot) {
            float[] covers = Corridor.distances(
                    plot,
                    segments.stream()
                            .filter(segment -> !segment.from().isFree())
                            .toList(),
                    section.crest);
            for (int i = 0; i < covers.length; i++) {
                covers[i] = template < 0 ? 0 : (float) Numbers.smoothStep(1 - covers[i] / section.crest);
            }
            return new Coat(new int[] {template}, covers);
        }
    }

    RiverKind() {
        super(
                "river",
                "River",
                "Carves a bed along a line, and fills it with water that runs downhill.",
                Tier.RIVERS,
                Drawing.LINE,
                Channel.HEIGHTS,
                Channel.TEXTURES);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(DEPTH, SPEED, WaterParameters.COLOUR, WaterParameters.CLARITY, PAINT, Banks.ANGLE, Banks.REACH);
    }

    @Override
    public List<Parameter<?>> pointParameters(int points) {
        return List.of(PointParameters.WIDTH, PointParameters.LIFT);
    }

    @Override
    public double firstWidth(Terrain terrain) {
        return Math.max(8, Math.ceil(3 * terrain.grid().scale().cell()));
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        return Banks.suited(blank, terrain).with(PAINT, LayerKinds.indexOf(Template.EARTH, terrain));
    }

    @Override
    public Values moved(Values values, GroundMove move) {
        return GroundParameters.scaled(
                GroundParameters.scaled(values, move.up(), List.of(DEPTH)), move.across(), List.of(Banks.REACH));
    }

    @Override
    public Effect effect(LayerInput input) {
        Layer layer = input.layer();
        double cell = input.grid().scale().cell();
        // A bed that is narrower than two cells would slip between the samples.
        Course line = layer.spline()
                .trace(width -> Math.max(width / 3, cell / 2))
                .map(station -> new SplinePoint(
                        station.x(), station.y(), station.z(), Math.max(station.width(), 2 * cell), 0, false));
        if (line.length() == 0) {
            return Effect.NONE;
        }
        Course course = descending(fromSource(line, input), input);
        Banks banks = Banks.of(input);
        double margin = 1.5 * cell;
        double crest = Math.max(2 * margin, FREEBOARD * input.get(DEPTH) / banks.slope());
        Channelled section =
                new Channelled(new Banks(banks.slope(), Math.max(banks.reach(), 2 * crest)), input.get(DEPTH), crest);
        Map<Integer, List<Segment>> tiles = Corridor.byTile(course.segments(), section.banks.reach(), input.grid());
        int template = input.get(PAINT);
        return Effect.of(tile ->
                        Optional.ofNullable(tiles.get(tile)).map(segments -> new Reach(segments, section, template)))
                .with(new Landmarks(
                        List.of(new Route(layer.id(), layer.name(), course, Route.Use.RIVER, Route.NO_STRIP)),
                        Sheets.ofRiver(layer, course, margin, input.get(SPEED))));
    }

    private static Course fromSource(Course line, LayerInput input) {
        List<SplinePoint> stations = new ArrayList<>(line.stations());
        ToDoubleFunction<SplinePoint> surface =
                end -> Math.max(input.heightAt(end.x(), end.z()), input.waterLevelAt(end.x(), end.z()));
        if (surface.applyAsDouble(stations.get(0)) < surface.applyAsDouble(stations.get(stations.size() - 1))) {
            Collections.reverse(stations);
        }
        return new Course(stations);
    }

    /** Gives a line the level of its water, which never rises. In other water it has that one's level, and is free. */
    private static Course descending(Course line, LayerInput input) {
        List<SplinePoint> stations = line.stations();
        int count = stations.size();
        Profile profile = new Profile(stations);
        ToDoubleFunction<SplinePoint> ground = station -> input.heightAt(station.x(), station.z());
        double[] middle = profile.sample(ground);
        double[] left = new Profile(line.beside(station -> -station.width() / 2).stations()).sample(ground);
        double[] right = new Profile(line.beside(station -> station.width() / 2).stations()).sample(ground);
        double[] other = profile.sample(station -> input.waterLevelAt(station.x(), station.z()));
        double[] toOther = profile.distancesTo(i -> other[i] > middle[i]);
        double freeboard = FREEBOARD * input.get(DEPTH);
        double[] highest = new double[count];
        double[] lowest = new double[count];
        double[] levels = new double[count];
        for (int i = 0; i < count; i++) {
            highest[i] = Math.min(
                    i == 0 ? Double.POSITIVE_INFINITY : highest[i - 1],
                    toOther[i] == 0 ? other[i] : Double.POSITIVE_INFINITY);
            double own = Math.min(middle[i], Math.min(left[i], right[i]))
                    - freeboard
                    + stations.get(i).y();
            // A river leaves a lake at the lake's level, or the lake's edge would hang over it.
            boolean isLeaving = toOther[i] < stations.get(i).width()
                    && Double.isFinite(highest[i])
                    && i > 0
                    && toOther[i] >= toOther[i - 1];
            levels[i] = Math.min(
                    i == 0 ? Double.POSITIVE_INFINITY : levels[i - 1], toOther[i] == 0 || isLeaving ? highest[i] : own);
            lowest[i] = toOther[i] == 0 ? highest[i] : isLeaving ? levels[i] : Double.NEGATIVE_INFINITY;
        }
        for (int i = count - 1; i >= 0; i--) {
            lowest[i] = Math.max(lowest[i], i == count - 1 ? lowest[i] : lowest[i + 1]);
            levels[i] = Math.max(levels[i], lowest[i]);
        }
        double[] smooth = profile.smoothed(levels, 1.5 * stations.get(0).width());
        List<SplinePoint> result = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double level = Math.min(
                    Numbers.clamp(smooth[i], lowest[i], highest[i]),
                    i == 0 ? Double.POSITIVE_INFINITY : result.get(i - 1).y());
            result.add(stations.get(i).withY(level).withFree(toOther[i] == 0));
        }
        return new Course(result);
    }
}
