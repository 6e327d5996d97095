package org.diorama.viewport.internal;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.graph.Viewpoint;
import org.diorama.viewport.input.Side;
import org.joml.Vector3d;

/** The knobs of the axis gizmo, where axes.frag draws them in the top right corner. */
public final class AxesKnobs {
    /** Half the side of the gizmo, in points. */
    private static final double HALF_SIDE = 46;

    private static final double ARM = 0.62 * HALF_SIDE;
    private static final double REACH = 10;

    private AxesKnobs() {}

    /** Returns the side whose knob is at a place. A knob that already faces the eye stands for the one behind it. */
    public static Optional<Side> at(Viewpoint view, double fromRight, double fromTop) {
        Function<Side, Vector3d> inView = side -> view.orientation().transformInverse(side.direction());
        return Stream.of(Side.values())
                .filter(side -> {
                    Vector3d tip = inView.apply(side);
                    return tip.z < 0.9999
                            && Math.hypot(HALF_SIDE - fromRight - ARM * tip.x, HALF_SIDE - fromTop - ARM * tip.y)
                                    < REACH;
                })
                .max(Comparator.comparingDouble(side -> inView.apply(side).z));
    }
}
