package org.diorama.terrain.ui.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.Rgb;
import org.diorama.base.spline.Spline;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.source.Layer;
import org.diorama.viewport.marks.Mark;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/**
 * The points and lines of a terrain's layers as one view shows them: what to draw, and what lies under the mouse.
 *
 * @param toScreen gives a place in points for one in the terrain's own space, with a z of 0 or less behind the camera
 */
record LineLayout(List<Layer> layers, String selected, HeightField ground, UnaryOperator<Vector3d> toScreen) {
    /** The distance in points within which the mouse is on a point or a line. */
    private static final double REACH = 8;

    private static final int STEPS_PER_SPAN = 12;
    private static final int BRIDGE = 0xffb030;

    /** A corner that lies further from the screen than this many points is left out, as one behind the camera is. */
    private static final double FAR = 1e5;

    /**
     * A point, or a span of a line.
     *
     * @param index that of the point, or of the point at which the span starts
     */
    record Hit(Layer layer, int index, boolean isPoint) {}

    /** Returns the nearest point within reach, or else the nearest span. The selected layer's come first. */
    Optional<Hit> hitAt(Vector2dc mouse) {
        Optional<Hit> best = Optional.empty();
        double least = Double.POSITIVE_INFINITY;
        for (Layer layer : shown()) {
            for (int i = 0; i < layer.points().size() + layer.spline().spans(); i++) {
                boolean isPoint = i < layer.points().size();
                int index = isPoint ? i : i - layer.points().size();
                double distance = (isPoint
                                ? handle(layer.points().get(i), 0, 0).stream()
                                : span(layer, index, 0, 0).stream())
                        .mapToDouble(mark -> mark.distance(mouse.x(), mouse.y()))
                        .min()
                        .orElse(FAR);
                double rank = distance + (isPoint ? 0 : 2 * REACH) + (layer.id().equals(selected) ? 0 : REACH);
                if (distance <= REACH && rank < least) {
                    least = rank;
                    best = Optional.of(new Hit(layer, index, isPoint));
                }
            }
        }
        return best;
    }

    /**
     * Returns the marks of all lines, with the selected layer's on top.
     *
     * @param point the index of the selected layer's selected point
     */
    List<Mark> marks(int point, Optional<Hit> hovered, int accent) {
        List<Mark> marks = new ArrayList<>();
        for (Layer layer : shown()) {
            boolean isSelected = layer.id().equals(selected);
            int colour = isSelected ? accent : Rgb.WHITE.packed();
            for (int i = 0; i < layer.spline().spans(); i++) {
                boolean isBridge = layer.points().get(i).isFree();
                marks.addAll(span(
                        layer,
                        i,
                        (isSelected ? 2 : 1) + (isAt(hovered, layer, i, false) ? 1.5 : 0),
                        isBridge ? BRIDGE : colour));
            }
            if (isSelected
                    && layer.spline().spans() == 0
                    && !layer.kind().pointParameters(1).isEmpty()) {
                layer.points().forEach(middle -> marks.addAll(ring(middle, accent)));
            }
            for (int i = 0; i < layer.points().size(); i++) {
                double size = (isSelected ? 10 : 6) + (isAt(hovered, layer, i, true) ? 4 : 0);
                handle(layer.points().get(i), size, isSelected && i == point ? Rgb.WHITE.packed() : colour)
                        .ifPresent(marks::add);
            }
        }
        return marks;
    }

    private static boolean isAt(Optional<Hit> hit, Layer layer, int index, boolean isPoint) {
        return hit.equals(Optional.of(new Hit(layer, index, isPoint)));
    }

    private List<Layer> shown() {
        return layers.stream()
                .filter(layer -> layer.isShown() || layer.id().equals(selected))
                .sorted(Comparator.comparing(layer -> layer.id().equals(selected)))
                .toList();
    }

    private Optional<Mark> handle(SplinePoint point, double size, int colour) {
        return onScreen(point).map(place -> Mark.disc(place, size, colour, null));
    }

    private List<Mark> span(Layer layer, int index, double width, int colour) {
        Spline spline = layer.spline();
        return line(share -> spline.at(index, share), STEPS_PER_SPAN, width, colour);
    }

    private List<Mark> ring(SplinePoint middle, int colour) {
        double radius = middle.width() / 2;
        return line(
                share -> middle.at(
                        middle.x() + radius * Math.cos(2 * Math.PI * share),
                        middle.z() + radius * Math.sin(2 * Math.PI * share)),
                4 * STEPS_PER_SPAN,
                1.5,
                colour);
    }

    /** Returns one mark through those points of a curve that can be shown, unless they are fewer than two. */
    private List<Mark> line(DoubleFunction<SplinePoint> curve, int steps, double width, int colour) {
        List<Vector2dc> corners = IntStream.rangeClosed(0, steps)
                .mapToObj(step -> onScreen(curve.apply((double) step / steps)))
                .flatMap(Optional::stream)
                .toList();
        return corners.size() < 2 ? List.of() : List.of(new Mark(corners, width, 0, colour));
    }

    private Optional<Vector2dc> onScreen(SplinePoint point) {
        Vector3d place = toScreen.apply(new Vector3d(point.x(), ground.heightAt(point.x(), point.z()), point.z()));
        return place.z > 0 && Math.abs(place.x) + Math.abs(place.y) < FAR
                ? Optional.of(new Vector2d(place.x, place.y))
                : Optional.empty();
    }
}
