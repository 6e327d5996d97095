package org.diorama.runtime.navigation;

/**
 * Whom a navigation mesh is for. Lengths are in metres.
 *
 * @param step the highest that it climbs
 * @param slope the steepest that it walks, in degrees
 * @param wading the deepest water that it enters
 */
public record Agent(double radius, double height, double step, double slope, double wading) {
    /** Returns the length in which its tiles count. */
    public double unit() {
        return radius / 12;
    }

    /** Returns the side of a tile, which is 64 radii. Tile 0, 0 starts at the world's origin. */
    public double tileSide() {
        return NavigationTile.SIDE * unit();
    }
}
