package org.diorama.runtime.terrain;

import org.joml.Matrix3x2d;

/**
 * The rectangle that an image covers on the ground, in the terrain's metres.
 *
 * @param x the place of the image's top left corner, with z
 * @param sizeX the length of its top edge
 * @param sizeZ the length of its left edge
 * @param turn the degrees by which it is turned clockwise around that corner, seen from above
 */
public record ImageFrame(double x, double z, double sizeX, double sizeZ, double turn) {
    /** Returns a new transform from the ground's x and z to the image, which runs from 0 to 1 across and down. */
    public Matrix3x2d toImage() {
        return new Matrix3x2d()
                .scale(1 / sizeX, 1 / sizeZ)
                .rotate(-Math.toRadians(turn))
                .translate(-x, -z);
    }

    public ImageFrame moved(GroundMove move) {
        double alongX = move.alongX();
        double alongZ = move.alongZ();
        double cos = Math.cos(Math.toRadians(turn));
        double sin = Math.sin(Math.toRadians(turn));
        boolean even = alongX == alongZ;
        return new ImageFrame(
                move.x(x),
                move.z(z),
                sizeX * (even ? alongX : Math.hypot(cos * alongX, sin * alongZ)),
                sizeZ * (even ? alongZ : Math.hypot(sin * alongX, cos * alongZ)),
                even ? turn : Math.toDegrees(Math.atan2(sin * alongZ, cos * alongX)));
    }
}
