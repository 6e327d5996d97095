package org.diorama.terrain.layer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.TerrainSource;

/** Changes to the points of a layer. Places are in metres, and are rounded to centimetres. */
public final class PointEdits {
    private PointEdits() {}

    /**
     * Returns the layer with one more point, which is like its neighbours.
     *
     * @param index where it goes among the points; past the last it is appended
     */
    public static Layer inserted(Layer layer, int index, double x, double z, Terrain terrain) {
        List<SplinePoint> points = new ArrayList<>(layer.points());
        int at = Math.min(index, points.size());
        SplinePoint model;
        if (points.isEmpty()) {
            model = new SplinePoint(0, 0, 0, layer.kind().firstWidth(terrain), 0, false);
        } else if (at == 0 || at == points.size()) {
            model = new SplinePoint(0, 0, 0, points.get(Math.max(0, at - 1)).width(), 0, false);
        } else {
            model = points.get(at - 1).towards(points.get(at), 0.5);
        }
        points.add(at, model);
        return moved(layer.withPoints(points), at, x, z, terrain);
    }

    /** Returns the layer with a point at a place. A road's end that lands on another road goes to that one's middle. */
    public static Layer moved(Layer layer, int index, double x, double z, Terrain terrain) {
        boolean joins = layer.kind() == LayerKinds.ROAD
                && (index == 0 || index == layer.points().size() - 1);
        Optional<SplinePoint> junction = terrain.landmarks().routes().stream()
                .filter(road -> joins && road.isRoad() && !road.id().equals(layer.id()))
                .flatMap(road -> road.course().segments().stream())
                .filter(segment -> segment.beyondEdge(x, z) < segment.halfWidth())
                .map(segment -> segment.nearest(x, z))
                .min(Comparator.comparingDouble(middle -> middle.levelDistance(x, z)));
        return changed(
                layer,
                index,
                point -> point.at(
                        rounded(junction.map(SplinePoint::x).orElse(x)),
                        rounded(junction.map(SplinePoint::z).orElse(z))));
    }

    public static Layer shifted(Layer layer, double east, double south) {
        return changed(layer, -1, point -> point.at(point.x() + rounded(east), point.z() + rounded(south)));
    }

    /** Changes the point with an index, or all if that is negative. */
    public static Layer changed(Layer layer, int index, UnaryOperator<SplinePoint> change) {
        List<SplinePoint> points = layer.points();
        return layer.withPoints(IntStream.range(0, points.size())
                .mapToObj(i -> index < 0 || i == index ? change.apply(points.get(i)) : points.get(i))
                .toList());
    }

    /** Returns the source without a point, and without its layer if that was the last. */
    public static TerrainSource without(TerrainSource source, Layer layer, int index) {
        List<SplinePoint> others = IntStream.range(0, layer.points().size())
                .filter(i -> i != index)
                .mapToObj(layer.points()::get)
                .toList();
        return others.isEmpty()
                ? source.without(layer)
                : Branches.reshaped(source, layer.id(), same -> same.withPoints(others));
    }

    static double rounded(double metres) {
        return Math.round(metres * 100) / 100.0;
    }
}
