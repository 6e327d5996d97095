package org.diorama.terrain.layer;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Route;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;

/** A line on the ground that changes nothing. Scenes stand fences and walls along it. */
final class LineKind extends StatedKind {
    /** The metres between the stations of a line. */
    private static final double STEP = 1;

    LineKind() {
        super(
                "line",
                "Line",
                "Marks the way of a fence or a wall, which a scene then stands along it.",
                Tier.FINISH,
                Drawing.LINE);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(Drawing.STRAIGHT, Drawing.CLOSED);
    }

    @Override
    public Effect effect(LayerInput input) {
        Layer layer = input.layer();
        Course course = layer.spline()
                .trace(width -> STEP)
                .map(station -> new SplinePoint(
                        station.x(), input.heightAt(station.x(), station.z()), station.z(), 0, 0, false));
        return course.length() == 0
                ? Effect.NONE
                : Effect.NONE.with(new Landmarks(
                        List.of(new Route(layer.id(), layer.name(), course, Route.Use.LINE, Route.NO_STRIP)),
                        List.of()));
    }
}
