package org.diorama.runtime.shading;

import org.diorama.runtime.terrain.HeightField;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The shadow that a terrain casts on meshes and water: a coarse map of the height below which the sun is hidden. The
 * terrain's baked shadows cannot serve, since they hold only on the ground itself.
 *
 * @param toMap from the world to cells, in which the heights count too
 */
public record GroundShade(int width, int depth, float[] heights, Matrix4dc toMap) {
    /** @param side the most cells along a side */
    public static GroundShade of(HeightField field, Matrix4dc toWorld, Vector3dc toSun, int side) {
        int width = Math.min(side, field.width());
        int depth = Math.min(side, field.depth());
        double cellX = field.bounds().maxX() / (width - 1);
        double cellZ = field.bounds().maxZ() / (depth - 1);
        // In the map's space a cell is 1 wide, and heights count in cells too.
        double cellY = Math.max(cellX, cellZ);
        float[] ground = new float[width * depth];
        for (int i = 0; i < ground.length; i++) {
            ground[i] = (float) (field.heightAt(i % width * cellX, i / width * cellZ) / cellY);
        }
        Matrix4d toMap = toWorld.scale(cellX, cellY, cellZ, new Matrix4d()).invertAffine();
        return new GroundShade(
                width, depth, sweep(ground, width, depth, toMap.transformDirection(toSun, new Vector3d())), toMap);
    }

    /** Walks away from the sun line by line; each line inherits the last one's shadow, lowered by the sun's slope. */
    private static float[] sweep(float[] ground, int width, int depth, Vector3d toSun) {
        boolean alongX = Math.abs(toSun.x) > Math.abs(toSun.z);
        double ahead = alongX ? toSun.x : toSun.z;
        double run = Math.max(1e-3 * toSun.length(), Math.abs(ahead));
        double drift = (alongX ? toSun.z : toSun.x) / run;
        float drop = (float) (toSun.y / run);
        int lines = alongX ? width : depth;
        int length = alongX ? depth : width;
        int lineStep = alongX ? 1 : width;
        int step = alongX ? width : 1;
        float[] shade = new float[ground.length];
        for (int count = 0; count < lines; count++) {
            int line = (ahead > 0 ? lines - 1 - count : count) * lineStep;
            int last = line + (ahead > 0 ? lineStep : -lineStep);
            for (int i = 0; i < length; i++) {
                double from = i + drift;
                int here = line + i * step;
                if (count == 0 || from < 0 || from > length - 1) {
                    shade[here] = ground[here] - 1;
                } else {
                    int a = last + Math.min((int) from, length - 2) * step;
                    float first = Math.max(ground[a], shade[a]);
                    float second = Math.max(ground[a + step], shade[a + step]);
                    shade[here] = first + (second - first) * (float) (from - (a - last) / step) - drop;
                }
            }
        }
        return shade;
    }
}
