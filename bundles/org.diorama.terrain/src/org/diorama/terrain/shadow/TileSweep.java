package org.diorama.terrain.shadow;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;

/**
 * Bakes one tile, block by block, by raising the sun from each horizon to noon a wedge at a time. The skyline decides
 * nearly every ray, and those that graze it are probed.
 *
 * <p>A wide wedge shares one skyline among many angles, but leaves more rays in doubt. How many depends on all the
 * ground that they pass, so the width follows the work that is counted: it grows while probing is cheap beside tracing,
 * and a wedge whose probing gets out of hand is done again in narrower ones. The result does not depend on the widths.
 */
final class TileSweep {
    /**
     * These three are the costs of probing, as shares of the tracing's cost, at which a wedge is widened, is narrowed,
     * and is given up.
     */
    private static final double CHEAP = 0.3;

    private static final double COSTLY = 0.9;
    private static final double RUINOUS = 12;

    private final Region region;
    private final boolean isPreview;
    private final Skyline skyline;
    private final RayProbe probe;
    private final DarkAngles dark;
    /** For each angle, the width of a wedge from there that suited the last block. */
    private final int[] widths = new int[SunStep.ANGLES];

    /**
     * Prepares the bake of a tile.
     *
     * @param isPreview whether to take wide wedges, and their middle for all of their rays
     */
    TileSweep(HeightField heights, ReliefBounds bounds, int tile, int anglesPerRay, boolean isPreview) {
        this.isPreview = isPreview;
        region = heights.tiling().region(tile);
        skyline = new Skyline(heights, bounds);
        probe = new RayProbe(heights, bounds);
        dark = new DarkAngles(region.area(), anglesPerRay);
        Arrays.setAll(widths, angle -> 1 + Math.min(angle, SunStep.ANGLES - angle) / (isPreview ? 2 : 3));
    }

    /** Bakes the tile. Throws a {@link CancellationException} soon after the work is abandoned. */
    PackedTile bake(List<Wedge> day, BooleanSupplier isAbandoned) {
        for (int y = region.y0(); y < region.y1(); y += Skyline.BLOCK_DEPTH) {
            for (int x = region.x0(); x < region.x1(); x += Skyline.BLOCK_WIDTH) {
                if (isAbandoned.getAsBoolean()) {
                    throw new CancellationException();
                }
                Region block = new Region(x, y, x + Skyline.BLOCK_WIDTH, y + Skyline.BLOCK_DEPTH).intersection(region);
                skyline.moveTo(block);
                day.forEach(climb -> raiseSun(block, climb));
            }
        }
        int[] values = new int[region.area()];
        Arrays.setAll(values, dark::boundaries);
        return PackedTile.of(region.width(), values);
    }

    private void raiseSun(Region block, Wedge climb) {
        for (int place = 0; place < climb.count(); ) {
            int width = widths[climb.angle(place)];
            Wedge wedge = climb.part(place, width);
            boolean isDone = !skyline.trace(wedge) || shade(block, wedge);
            if (!isPreview) {
                int next = isDone ? suitedWidth(width) : wedge.count() / 2;
                for (int i = 0; i < wedge.count(); i++) {
                    widths[wedge.angle(i)] = next;
                }
            }
            place += isDone ? wedge.count() : 0;
        }
    }

    private int suitedWidth(int width) {
        if (skyline.probingShare() < CHEAP) {
            return Math.min(SunStep.ANGLES, width + 1 + width / 8);
        }
        return skyline.probingShare() > COSTLY ? Math.max(1, width * 3 / 4) : width;
    }

    /**
     * Finds the block's dark angles within a wedge, and returns false if it gave up. The dark angles that it found
     * until then are right.
     */
    private boolean shade(Region block, Wedge wedge) {
        float[] rises = new float[wedge.count()];
        for (int i = 0; i < rises.length; i++) {
            rises[i] = wedge.sun(i).up();
        }
        float[] most = skyline.most;
        for (int y = block.y0(); y < block.y1(); y++) {
            double allowed = RUINOUS * (y - block.y0() + 4) / (block.depth() + 3);
            int lane = skyline.lane(block.x0(), y);
            for (int x = block.x0(); x < block.x1(); x++, lane++) {
                if (most[lane] >= rises[0]
                        && shade(x, y, lane, wedge, rises)
                        && rises.length > 1
                        && skyline.probingShare() > allowed) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Finds one sample's dark angles within a wedge, and returns whether it probed any ray. */
    private boolean shade(int x, int y, int lane, Wedge wedge, float[] rises) {
        float most = skyline.most[lane];
        float least = isPreview ? (skyline.least[lane] + most) / 2 : skyline.least[lane];
        int blocked = least > rises[rises.length - 1] ? rises.length : 0;
        while (blocked < rises.length && rises[blocked] < least) {
            blocked++;
        }
        int sample = region.offset(x, y);
        dark.add(sample, wedge.turn() > 0 ? wedge.first() : wedge.angle(blocked - 1), blocked);
        int place = blocked;
        for (; !isPreview && place < rises.length && rises[place] <= most; place++) {
            probe.aim(wedge.sun(place));
            probe.startAt(x, y, skyline.heightOf(lane));
            if (skyline.blocks(lane, rises[place], probe)) {
                dark.add(sample, wedge.angle(place), 1);
            }
        }
        return place > blocked;
    }
}
