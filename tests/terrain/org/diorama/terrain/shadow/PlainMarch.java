package org.diorama.terrain.shadow;

import java.util.ArrayList;
import java.util.List;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.SunPath;
import org.joml.Vector3d;

/** The occlusion interval map as the format defines it, with no short cut but stopping above the highest point. */
final class PlainMarch {
    private PlainMarch() {}

    static int at(HeightField heights, double inclination, int x, int y) {
        return at(heights, SunPath.of(inclination), x, y);
    }

    static int at(HeightField heights, SunPath sun, int x, int y) {
        List<Integer> flips = new ArrayList<>();
        for (int angle = 0; angle < 255; angle++) {
            if (isLit(heights, toSun(sun, Math.PI * angle / 255), x, y) == (flips.size() % 2 == 0)) {
                flips.add(angle);
            }
        }
        flips.add(255);
        while (flips.size() < 4 || flips.size() % 2 == 1) {
            flips.add(255);
        }
        while (flips.size() > 4) {
            int best = flips.size() - 2;
            for (int i = best; i >= 0; i--) {
                best = flips.get(i + 1) - flips.get(i) <= flips.get(best + 1) - flips.get(best) ? i : best;
            }
            flips.subList(best, best + 2).clear();
        }
        return flips.get(3) << 24 | flips.get(2) << 16 | flips.get(1) << 8 | flips.get(0);
    }

    private static Vector3d toSun(SunPath sun, double angle) {
        double lean = Math.toRadians(sun.inclination());
        return new Vector3d(Math.sin(lean) * Math.cos(angle), Math.sin(lean) * Math.sin(angle), Math.cos(lean))
                .mul(sun.toTerrain());
    }

    private static boolean isLit(HeightField heights, Vector3d toSun, int startX, int startY) {
        GridScale scale = heights.scale();
        double east = toSun.x / scale.spacingX();
        double south = toSun.z / scale.spacingZ();
        double length = Math.hypot(east, south);
        float stepUp = (float) (toSun.y / scale.stretch() / length);
        float x = startX;
        float y = startY;
        float height = heights.get(startX, startY);
        while (true) {
            x += (float) (east / length);
            y += (float) (south / length);
            height += stepUp;
            if (x < 0
                    || y < 0
                    || x >= heights.width()
                    || y >= heights.depth()
                    || stepUp >= 0 && height > heights.max()) {
                return true;
            }
            float upper = alongRow(heights, x, (int) y);
            if (upper + (y - (int) y) * (alongRow(heights, x, (int) y + 1) - upper) > height) {
                return false;
            }
        }
    }

    private static float alongRow(HeightField heights, float x, int y) {
        float left = heights.get((int) x, y);
        return left + (x - (int) x) * (heights.get((int) x + 1, y) - left);
    }
}
