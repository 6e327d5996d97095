package org.diorama.terrain.brush;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.terrain.source.TerrainSource;

/** Puts dabs at even distances along the path, and at even times while the brush rests. */
final class DabStroke implements Stroke {
    /** The distance between dabs, in radii. */
    private static final double SPACING = 0.2;

    private static final double REST_DELAY = 0.15;
    private static final double REST_INTERVAL = 0.08;

    /** A resting brush waits at least this long for each sample under it, or very large dabs would queue up. */
    private static final double SECONDS_PER_SAMPLE = 1.5e-7;

    private final Consumer<Footprint> dab;
    private final Supplier<TerrainSource> result;
    private final double restInterval;

    private Footprint last;
    private double untilNextDab;
    private double restingSince;
    private int restDabs;

    /** @param result gives the source with all dabs so far */
    DabStroke(GridScale scale, Footprint first, Consumer<Footprint> dab, Supplier<TerrainSource> result) {
        this.result = result;
        this.dab = dab;
        last = first;
        restInterval =
                Math.max(REST_INTERVAL, SECONDS_PER_SAMPLE * first.region(scale).area());
    }

    @Override
    public boolean followsPath() {
        return true;
    }

    @Override
    public TerrainSource moveTo(double x, double z, double seconds) {
        for (; restingSince + REST_DELAY + restDabs * restInterval <= seconds; restDabs++) {
            dab.accept(last);
        }
        double length = Math.hypot(x - last.x(), z - last.z());
        for (; untilNextDab <= length; untilNextDab += SPACING * last.radius()) {
            double share = length == 0 ? 0 : untilNextDab / length;
            dab.accept(last.at(last.x() + (x - last.x()) * share, last.z() + (z - last.z()) * share));
        }
        if (length > 0) {
            untilNextDab -= length;
            last = last.at(x, z);
            restingSince = seconds;
            restDabs = 0;
        }
        return result.get();
    }
}
