package org.diorama.runtime.terrain;

import org.diorama.base.Numbers;
import org.diorama.base.Rgb;

/**
 * A level rectangle of water, in metres of the terrain's own space.
 *
 * @param x of the corner nearest the origin
 * @param z of that corner
 * @param colour of deep water
 * @param clarity the depth at which the ground has all but faded from view
 */
public record Water(double level, double x, double z, double sizeX, double sizeZ, Rgb colour, double clarity) {
    public static final Rgb DEFAULT_COLOUR = Rgb.of(0x1d4a5c);
    public static final double DEFAULT_CLARITY = 6;

    /** Water over the whole of a field. */
    public static Water covering(HeightField heights, double level) {
        return new Water(
                level, 0, 0, heights.bounds().maxX(), heights.bounds().maxZ(), DEFAULT_COLOUR, DEFAULT_CLARITY);
    }

    /** The part inside a rectangle, measured from that rectangle's corner. It may have no area. */
    public Water within(double west, double north, double width, double length) {
        double left = Math.max(0, x - west);
        double top = Math.max(0, z - north);
        double right = Numbers.clamp(x + sizeX - west, left, Math.max(left, width));
        double bottom = Numbers.clamp(z + sizeZ - north, top, Math.max(top, length));
        return new Water(level, left, top, right - left, bottom - top, colour, clarity);
    }

    /** This water at the same shores, after its terrain has got another scale. */
    public Water rescaled(GridScale from, GridScale to) {
        double alongX = to.spacingX() / from.spacingX();
        double alongZ = to.spacingZ() / from.spacingZ();
        double up = to.stretch() / from.stretch();
        return new Water(level * up, x * alongX, z * alongZ, sizeX * alongX, sizeZ * alongZ, colour, clarity);
    }

    public boolean covers(double pointX, double pointZ) {
        return pointX >= x && pointX <= x + sizeX && pointZ >= z && pointZ <= z + sizeZ;
    }
}
