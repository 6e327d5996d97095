package org.diorama.terrain.shadow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Tiling;

/** Finds the tiles with a ray that passes low enough over changed ground to have met it, before or after. */
final class ShadowReach {
    /** Beyond this many changed tiles, their heights are not compared and one box stands for them all. */
    private static final int MOST_COMPARED = 16;

    /**
     * A piece of changed ground.
     *
     * @param samples those that changed, with the neighbours that they are interpolated with
     * @param top the greatest stored height there, before or after
     */
    private record Change(Region samples, float top) {}

    private final HeightField before;
    private final HeightField after;
    private final SunPath sunPath;

    /** Compares two fields, which must have the same size. */
    ShadowReach(HeightField before, HeightField after, SunPath sunPath) {
        this.before = before;
        this.after = after;
        this.sunPath = sunPath;
    }

    void addTo(BitSet stale) {
        Tiling tiling = after.tiling();
        if (!before.scale().equals(after.scale())) {
            stale.set(0, tiling.count());
            return;
        }
        int[] changed = after.changedSince(before);
        List<Change> changes = changes(changed);
        for (int tile : changed) {
            stale.set(tile);
        }
        boolean largerBefore = SunStep.ulp(before) > SunStep.ulp(after);
        List<SunStep> path = SunStep.path(largerBefore ? before : after, sunPath);
        for (int tile = stale.nextClearBit(0); tile < tiling.count(); tile = stale.nextClearBit(tile + 1)) {
            for (int i = 0; i < changes.size() && !stale.get(tile); i++) {
                stale.set(tile, reaches(tiling.region(tile), after.tile(tile).min(), path, changes.get(i)));
            }
        }
    }

    private List<Change> changes(int[] changed) {
        List<Change> changes = new ArrayList<>();
        Region all = Region.EMPTY;
        for (int tile : changed) {
            all = all.union(after.tiling().region(tile));
            Region samples = changed.length > MOST_COMPARED ? Region.EMPTY : differing(tile);
            if (!samples.isEmpty()) {
                changes.add(new Change(
                        samples.grown(1), Math.max(top(before, samples.grown(1)), top(after, samples.grown(1)))));
            }
        }
        if (changed.length > MOST_COMPARED) {
            changes.add(new Change(all.grown(1), Math.max(before.max(), after.max())));
        }
        return changes;
    }

    private Region differing(int tile) {
        Region region = after.tiling().region(tile);
        float[] old = before.tile(tile).values();
        float[] now = after.tile(tile).values();
        Region differing = Region.EMPTY;
        for (int y = region.y0(); y < region.y1(); y++) {
            for (int x = region.x0(); x < region.x1(); x++) {
                if (old[region.offset(x, y)] != now[region.offset(x, y)] && !differing.contains(x, y)) {
                    differing = differing.union(new Region(x, y, x + 1, y + 1));
                }
            }
        }
        return differing;
    }

    private static float top(HeightField heights, Region region) {
        float top = Float.NEGATIVE_INFINITY;
        for (float height : heights.read(region)) {
            top = Math.max(top, height);
        }
        return top;
    }

    private static boolean reaches(Region from, float lowest, List<SunStep> path, Change change) {
        Region to = change.samples;
        int west = to.x0() - from.x1();
        int east = to.x1() - from.x0();
        int north = to.y0() - from.y1();
        int south = to.y1() - from.y0();
        double nearest = Math.max(Math.max(west, -east), Math.max(north, -south));
        for (SunStep sun : path) {
            // Rays stray from their line by less than this on their way across the gap.
            double slack = 2 * sun.groundDrift() * (Math.max(east, -west) + Math.max(south, -north));
            boolean sinks = sun.leastRise() < 0;
            if (sinks || lowest + (nearest - slack) * sun.leastRise() < change.top) {
                double first = Math.max(
                        entry(west - slack, east + slack, sun.x()), entry(north - slack, south + slack, sun.y()));
                double last = Math.min(
                        exit(west - slack, east + slack, sun.x()), exit(north - slack, south + slack, sun.y()));
                if (Math.max(first, 1) <= last
                        && lowest + (sinks ? last : Math.max(first, 1)) * sun.leastRise() < change.top) {
                    return true;
                }
            }
        }
        return false;
    }

    private static double entry(double from, double to, double speed) {
        return Math.min(from / speed, to / speed);
    }

    private static double exit(double from, double to, double speed) {
        return Math.max(from / speed, to / speed);
    }
}
