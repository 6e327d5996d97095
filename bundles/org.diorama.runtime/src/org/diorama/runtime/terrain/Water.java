package org.diorama.runtime.terrain;

import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;

/**
 * A level rectangle of water, in metres of the terrain's own space.
 *
 * @param x of the corner nearest the origin
 * @param z of that corner
 * @param colour of deep water
 * @param clarity the depth at which the ground has all but faded from view
 * @param isSea whether it reaches the horizon, whatever its rectangle
 */
public record Water(
        double level, double x, double z, double sizeX, double sizeZ, Rgb colour, double clarity, boolean isSea) {
    public static final Rgb DEFAULT_COLOUR = Rgb.of(0x1d4a5c);
    public static final double DEFAULT_CLARITY = 6;

    /** In an export, a sea reaches so many metres beyond the land, which is the horizon from a height of 200 m. */
    public static final double SEA_MARGIN = 50_000;

    /** Makes water that ends at its rectangle. */
    public Water(double level, double x, double z, double sizeX, double sizeZ, Rgb colour, double clarity) {
        this(level, x, z, sizeX, sizeZ, colour, clarity, false);
    }

    /** Returns water of the default colour over the whole of a field. */
    public static Water covering(HeightField heights, double level) {
        return new Water(
                level, 0, 0, heights.bounds().maxX(), heights.bounds().maxZ(), DEFAULT_COLOUR, DEFAULT_CLARITY);
    }

    /** Returns a plane at a whole metre that floods about a fifth of the ground, or a coast's level sea. */
    public static Water overLowestFifth(HeightField heights) {
        int side = 64;
        Bounds land = heights.bounds();
        double[] sorted = IntStream.range(0, side * side)
                .mapToDouble(i ->
                        heights.heightAt(land.maxX() * (i % side + 0.5) / side, land.maxZ() * (i / side + 0.5) / side))
                .sorted()
                .toArray();
        return covering(heights, Math.floor(sorted[sorted.length / 5]) + 1);
    }

    public Water withLevel(double newLevel) {
        return new Water(newLevel, x, z, sizeX, sizeZ, colour, clarity, isSea);
    }

    public Water asSea() {
        return new Water(level, x, z, sizeX, sizeZ, colour, clarity, true);
    }

    /** Returns the water as a rectangle, for formats that have no horizon. A sea reaches a margin beyond the land. */
    public Water bounded(Bounds land, double margin) {
        return isSea
                ? new Water(
                        level, -margin, -margin, land.maxX() + 2 * margin, land.maxZ() + 2 * margin, colour, clarity)
                : this;
    }

    public boolean covers(double pointX, double pointZ) {
        return isSea || pointX >= x && pointX <= x + sizeX && pointZ >= z && pointZ <= z + sizeZ;
    }
}
