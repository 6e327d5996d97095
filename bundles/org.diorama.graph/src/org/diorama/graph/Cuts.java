package org.diorama.graph;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.keys.Curve;

/** Which camera a film is seen through, over time. */
public record Cuts(List<Cuts.Shot> shots) {
    public static final Cuts NONE = new Cuts(List.of());

    /** @param start in seconds. It lasts until the next starts, and the first also holds before its start. */
    public record Shot(double start, String cameraId) {}

    public Cuts {
        shots = shots.stream().sorted(Comparator.comparingDouble(Shot::start)).toList();
    }

    /** Returns nothing only if there are no cuts. */
    public Optional<Shot> at(double time) {
        return shots.stream().reduce((earlier, later) -> later.start <= time + Curve.SAME_TIME ? later : earlier);
    }
}
