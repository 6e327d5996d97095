package org.diorama.terrain.brush;

import java.util.function.BiFunction;
import org.diorama.runtime.terrain.Terrain;

/** Puts dabs at even distances along the path, and at even times while the brush rests. */
final class DabStroke implements Stroke {
    /** In radii. */
    private static final double SPACING = 0.2;

    private static final double REST_DELAY = 0.15;
    private static final double REST_INTERVAL = 0.08;

    /** Very large brushes rest longer, or their dabs would pile up. */
    private static final double SECONDS_PER_SAMPLE = 1.5e-7;

    private final BiFunction<Terrain, Footprint, Terrain> dab;
    private final double restInterval;
    private Terrain terrain;
    private Footprint last;
    private double untilNextDab;
    private double restingSince;
    private int restDabs;

    DabStroke(Terrain terrain, Footprint first, BiFunction<Terrain, Footprint, Terrain> dab) {
        this.terrain = terrain;
        this.dab = dab;
        last = first;
        restInterval = Math.max(
                REST_INTERVAL,
                SECONDS_PER_SAMPLE * first.region(terrain.heights().scale()).area());
    }

    @Override
    public boolean followsPath() {
        return true;
    }

    @Override
    public Terrain moveTo(double x, double z, double seconds) {
        for (; restingSince + REST_DELAY + restDabs * restInterval <= seconds; restDabs++) {
            terrain = dab.apply(terrain, last);
        }
        double length = Math.hypot(x - last.x(), z - last.z());
        for (; untilNextDab <= length; untilNextDab += SPACING * last.radius()) {
            double share = length == 0 ? 0 : untilNextDab / length;
            terrain = dab.apply(terrain, last.at(last.x() + (x - last.x()) * share, last.z() + (z - last.z()) * share));
        }
        if (length > 0) {
            untilNextDab -= length;
            last = last.at(x, z);
            restingSince = seconds;
            restDabs = 0;
        }
        return terrain;
    }
}
