package org.diorama.runtime.terrain;

import org.diorama.base.Numbers;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Follows one ray over a height field, in samples and stored heights, skipping the tiles that it passes above. */
final class RayCast {
    private static final double MISS = Double.POSITIVE_INFINITY;

    /** A ray that is this much higher than all of a cell's corners misses it whatever the rounding. */
    private static final double CLEAR = 1e-3;

    private final HeightField field;
    private final @Nullable HoleMap holes;
    private final Vector3d origin;
    private final Vector3d direction;
    private double enter;
    private double leave;

    RayCast(HeightField field, @Nullable HoleMap holes, Vector3dc origin, Vector3dc direction) {
        this.holes = holes;
        this.field = field;
        GridScale scale = field.scale();
        this.origin = origin.div(scale.spacingX(), scale.stretch(), scale.spacingZ(), new Vector3d());
        this.direction = direction.div(scale.spacingX(), scale.stretch(), scale.spacingZ(), new Vector3d());
    }

    double distance() {
        return distance(MISS);
    }

    /** Returns where the ray meets the ground, unless that is beyond a limit. */
    double distance(double limit) {
        leave = limit;
        clip(origin.x, direction.x, 0, field.width() - 1);
        clip(origin.z, direction.z, 0, field.depth() - 1);
        clip(origin.y, direction.y, field.min() - 1.0, field.max() + 1.0);
        return enter <= leave && leave < MISS ? walk(Tile.SIZE, enter, leave) : MISS;
    }

    private void clip(double start, double step, double low, double high) {
        if (step != 0) {
            enter = Math.max(enter, ((step > 0 ? low : high) - start) / step);
            leave = Math.min(leave, ((step > 0 ? high : low) - start) / step);
        } else if (start < low || start > high) {
            leave = -1;
        }
    }

    /** Visits the squares of the given size in the order that the ray crosses them (Amanatides and Woo, 1987). */
    private double walk(int size, double from, double to) {
        int x = Numbers.clamp((int) (origin.x + from * direction.x), 0, field.width() - 2) / size * size;
        int y = Numbers.clamp((int) (origin.z + from * direction.z), 0, field.depth() - 2) / size * size;
        double start = from;
        while (x >= 0 && y >= 0 && x < field.width() - 1 && y < field.depth() - 1) {
            double acrossX = crossing(origin.x, direction.x, x, size);
            double acrossY = crossing(origin.z, direction.z, y, size);
            double end = Math.max(start, Math.min(to, Math.min(acrossX, acrossY)));
            double hit = size == 1 ? hitCell(x, y, start, end) : hitTile(x, y, start, end);
            if (hit < MISS || end >= to) {
                return hit;
            }
            if (acrossX < acrossY) {
                x += direction.x > 0 ? size : -size;
            } else {
                y += direction.z > 0 ? size : -size;
            }
            start = end;
        }
        return MISS;
    }

    private static double crossing(double start, double step, int low, int size) {
        return step == 0 ? MISS : ((step > 0 ? low + size : low) - start) / step;
    }

    private double hitTile(int x, int y, double start, double end) {
        double lowest = origin.y + (direction.y < 0 ? end : start) * direction.y;
        // A tile's last cells end on samples of the next tiles.
        for (int index : field.tiling().touching(new Region(x, y, x + Tile.SIZE + 1, y + Tile.SIZE + 1))) {
            if (lowest <= field.tile(index).max() + 1.0) {
                return walk(1, start, end);
            }
        }
        return MISS;
    }

    private double hitCell(int x, int y, double start, double end) {
        HoleMap cut = holes;
        double lowest = origin.y + (direction.y < 0 ? end : start) * direction.y;
        float top = Math.max(
                Math.max(field.get(x, y), field.get(x + 1, y)), Math.max(field.get(x, y + 1), field.get(x + 1, y + 1)));
        if (lowest > top + CLEAR || cut != null && cut.isHole(x, y)) {
            return MISS;
        }
        double diagonal = ((origin.z - y) - (origin.x - x)) / (direction.x - direction.z);
        if (diagonal > start && diagonal < end) {
            return Math.min(hitPlane(start, diagonal), hitPlane(diagonal, end));
        }
        return hitPlane(start, end);
    }

    /** Neighbouring spans share the clearance at their common end, so no ray slips between two triangles. */
    private double hitPlane(double start, double end) {
        double before = clearance(start);
        double after = clearance(end);
        if (before == 0) {
            return start;
        }
        return before * after <= 0 ? start + (end - start) * before / (before - after) : MISS;
    }

    private double clearance(double distance) {
        GridScale scale = field.scale();
        double ground = field.heightAt(
                (origin.x + distance * direction.x) * scale.spacingX(),
                (origin.z + distance * direction.z) * scale.spacingZ());
        return origin.y + distance * direction.y - ground / scale.stretch();
    }
}
