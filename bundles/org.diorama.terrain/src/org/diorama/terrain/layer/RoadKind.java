package org.diorama.terrain.layer;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.Junctions;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;
import org.diorama.terrain.source.PointParameters;

/** A road, which cuts and fills the ground along its line and paints it. */
public final class RoadKind extends StatedKind {
    public static final Parameter<Double> GRADE = Parameter.number("grade", "Steepest grade", 15, 0, 100)
            .in("%")
            .describedAs("Where the ground is steeper, the road cuts and fills.");
    public static final Parameter<Double> SMOOTHING = Parameter.number("smoothing", "Smoothing", 30, 0, 500)
            .in("m")
            .describedAs("The length over which bumps are evened out.");
    public static final Parameter<Double> SHOULDER = Parameter.number("shoulder", "Shoulder", 1.5, 0, 100)
            .in("m")
            .describedAs("The level strip on each side, over which the paint fades.");
    public static final Parameter<Integer> PAINT = GroundParameters.template("template", "Paint", Route.NO_STRIP)
            .describedAs("The template that is painted under the road and its shoulders.");
    public static final Parameter<Integer> STRIP = GroundParameters.template("strip", "Strip", Route.NO_STRIP)
            .describedAs("A template whose images span the road and run along it, with sharp edges.");
    public static final Parameter<Boolean> BRIDGES = Parameter.toggle("bridges", "Bridge water", true)
            .describedAs("Leaves the ground alone wherever the road crosses water.");

    /** The metres by which a bridge clears the water. */
    private static final double HEADROOM = 1.5;

    private record Bed(Banks banks, double bed) implements Corridor.Section {
        @Override
        public double ceiling(double beyond, double halfWidth) {
            return banks.slope() * Math.max(0, beyond - bed);
        }

        @Override
        public double floor(double beyond) {
            return -ceiling(beyond, 0);
        }

        @Override
        public boolean cutsFreeStretches() {
            return false;
        }
    }

    private record Stretch(List<Segment> segments, Spared spared, Bed section, int template) implements Piece {
        @Override
        public Relief relief(Plot plot) {
            return new Corridor(plot, segments, section).relief(spared);
        }

        @Override
        public Coat coat(Plot plot) {
            Map<Boolean, List<Segment>> byFreedom = segments.stream()
                    .collect(Collectors.partitioningBy(segment -> segment.from().isFree()));
            float[] covers = Corridor.distances(plot, byFreedom.get(false), 2 * section.bed);
            float[] free = Corridor.distances(plot, byFreedom.get(true), 2 * section.bed);
            for (int i = 0; i < covers.length; i++) {
                covers[i] = template < 0 || covers[i] > 2 * section.bed
                        ? 0
                        : (float) (Numbers.smoothStep(1.25 - covers[i] / section.bed / 1.5)
                                * Corridor.beforeFree(covers[i], free[i]));
            }
            return new Coat(new int[] {template}, covers);
        }
    }

    RoadKind() {
        super(
                "road",
                "Road",
                "Cuts and fills the ground along a line, and paints it.",
                Tier.ROADS,
                Drawing.LINE,
                Channel.HEIGHTS,
                Channel.TEXTURES);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(PAINT, STRIP, GRADE, SMOOTHING, SHOULDER, Banks.ANGLE, Banks.REACH, BRIDGES, Drawing.CLOSED);
    }

    @Override
    public List<Parameter<?>> pointParameters(int points) {
        return List.of(PointParameters.WIDTH, PointParameters.BANKING, PointParameters.LIFT, PointParameters.BRIDGE);
    }

    @Override
    public double firstWidth(Terrain terrain) {
        return PointParameters.WIDTH.defaultValue();
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        // Paint is at least two cells wide, which on a coarse grid would dwarf the road.
        boolean isFine = terrain.grid().scale().cell() <= firstWidth(terrain);
        return Banks.suited(blank, terrain)
                .with(PAINT, isFine ? LayerKinds.indexOf(Template.EARTH, terrain) : Route.NO_STRIP)
                .with(STRIP, LayerKinds.indexOf(Template.ROAD, terrain));
    }

    @Override
    public Values moved(Values values, GroundMove move) {
        Values sized = GroundParameters.scaled(values, move.across(), List.of(SMOOTHING, SHOULDER, Banks.REACH));
        return GroundParameters.scaled(sized, move.up() / move.across(), List.of(GRADE));
    }

    @Override
    public Effect effect(LayerInput input) {
        Layer layer = input.layer();
        Course line = layer.spline().trace(width -> width / 3);
        if (line.length() == 0) {
            return Effect.NONE;
        }
        // The bed must hold every triangle that the road touches, however coarse the grid.
        Bed section = new Bed(
                Banks.of(input),
                Math.max(input.get(SHOULDER), input.grid().scale().cell()));
        double reach = 2 * section.bed + section.banks.reach();

        Bounds area = line.bounds().grown(reach);
        Course course = graded(line, new Junctions(Spared.segments(input.routes(area), Route.Use.ROAD)), input);
        Map<Integer, List<Segment>> own = Corridor.byTile(course.segments(), reach, input.grid());
        IntFunction<Spared> spared = Spared.byTile(input, area, section.bed);
        int template = input.get(PAINT);
        return Effect.of(tile -> Optional.ofNullable(own.get(tile))
                        .map(segments -> new Stretch(segments, spared.apply(tile), section, template)))
                .with(new Landmarks(
                        List.of(new Route(layer.id(), layer.name(), course, Route.Use.ROAD, input.get(STRIP))),
                        List.of()));
    }

    /**
     * Gives a line the heights of the road's surface. A loop is worked out three times round, so that it has no ends.
     */
    private static Course graded(Course line, Junctions junctions, LayerInput input) {
        List<SplinePoint> once = line.stations();
        List<SplinePoint> lap = line.isClosed() ? once.subList(0, once.size() - 1) : List.of();
        List<SplinePoint> stations = Stream.of(lap, once, line.isClosed() ? once.subList(1, once.size()) : lap)
                .flatMap(List::stream)
                .toList();
        Profile profile = new Profile(stations);
        double[] heights = profile.sample(station -> input.heightAt(station.x(), station.z()));
        boolean bridges = input.get(BRIDGES);
        double[] water = profile.sample(
                station -> bridges ? input.waterLevelAt(station.x(), station.z()) : Double.NEGATIVE_INFINITY);
        double[] toWater = profile.distancesTo(i -> water[i] > heights[i]);
        boolean[] isFree = new boolean[heights.length];
        for (int i = 0; i < heights.length; i++) {
            isFree[i] = stations.get(i).isFree()
                    || Math.min(toWater[i], toWater[Math.min(i + 1, heights.length - 1)])
                            < stations.get(i).width() / 2;
        }
        profile.span(heights, isFree);
        double grade = input.get(GRADE) / 100;
        double[] lowest = profile.floor(
                IntStream.range(0, heights.length)
                        .mapToDouble(i -> toWater[i] == 0 ? water[i] + HEADROOM : Double.NEGATIVE_INFINITY)
                        .toArray(),
                grade / 2);
        Arrays.setAll(heights, i -> Math.max(heights[i], lowest[i]));
        double[] wanted = profile.smoothed(heights, input.get(SMOOTHING) / 2);
        Arrays.setAll(wanted, i -> wanted[i] + stations.get(i).y());
        double[] under = profile.ceiling(wanted, grade);
        double[] over = profile.floor(wanted, grade);
        double[] joins = IntStream.range(0, heights.length)
                .mapToDouble(i -> isFree[i] ? Double.NaN : junctions.surfaceAt(stations.get(i)))
                .toArray();
        double[] ceiling = profile.ceiling(
                DoubleStream.of(joins)
                        .map(join -> Double.isNaN(join) ? Double.POSITIVE_INFINITY : join)
                        .toArray(),
                grade);
        double[] floor = profile.floor(
                DoubleStream.of(joins)
                        .map(join -> Double.isNaN(join) ? Double.NEGATIVE_INFINITY : join)
                        .toArray(),
                grade);
        return new Course(IntStream.range(lap.size(), lap.size() + once.size())
                .mapToObj(i -> {
                    double free = Math.max((under[i] + over[i]) / 2, lowest[i]);
                    double joined = floor[i] > ceiling[i]
                            ? (floor[i] + ceiling[i]) / 2
                            : Numbers.clamp(free, floor[i], ceiling[i]);
                    return stations.get(i)
                            .withY(Double.isNaN(joins[i]) ? joined : joins[i])
                            .withFree(isFree[i]);
                })
                .toList());
    }
}
