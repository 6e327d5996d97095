package org.diorama.graph.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.animation.keys.Curve;
import org.diorama.graph.NodeDriver;

/**
 * Makes the meshes, pieces, plants and lamps at and under a node vanish for a time, or for good.
 *
 * @param curves step between 0 and 1. The node is visible while all are 1.
 */
public record Visibility(List<Curve> curves) implements NodeDriver {
    @Override
    public boolean hides(double time) {
        return curves.stream().anyMatch(curve -> curve.at(time) < 0.5);
    }

    @Override
    public boolean blinks() {
        return curves.stream().allMatch(curve -> curve.knots().stream().anyMatch(knot -> knot.value() >= 0.5))
                && curves.stream().anyMatch(curve -> curve.knots().stream().anyMatch(knot -> knot.value() < 0.5));
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return hides(time) == hides(otherTime);
    }

    /**
     * Returns the rising times, up to an end, at which the node vanishes and appears in turn. The first is 0 if it
     * starts out invisible. The others are a little early, so that a frame on a key has that key's value despite
     * rounding.
     */
    public List<Double> flips(double end) {
        SortedSet<Double> corners = new TreeSet<>(Set.of(0.0));
        curves.forEach(curve -> curve.plain(end).knots().forEach(knot -> corners.add(knot.time())));
        List<Double> flips = new ArrayList<>();
        for (double time : corners) {
            if (hides(time) == (flips.size() % 2 == 0)) {
                flips.add(Math.max(0, time - KeyFitter.gap(time)));
            }
        }
        return flips;
    }
}
