package org.diorama.runtime.terrain;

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

    /** Returns water of the default colour over the whole of a field. */
    public static Water covering(HeightField heights, double level) {
        return new Water(
                level, 0, 0, heights.bounds().maxX(), heights.bounds().maxZ(), DEFAULT_COLOUR, DEFAULT_CLARITY);
    }

    public boolean covers(double pointX, double pointZ) {
        return pointX >= x && pointX <= x + sizeX && pointZ >= z && pointZ <= z + sizeZ;
    }
}
