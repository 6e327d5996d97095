package org.diorama.level;

import org.joml.Matrix4dc;

/**
 * A rectangle of still water.
 *
 * @noimplement Methods may be added.
 */
public interface WaterSurface {
    /** From the square between (0, 0, 0) and (1, 0, 1) to the rectangle in the world. */
    Matrix4dc transform();

    /** The colour of deep water, in sRGB, as 0xRRGGBB. */
    int colour();

    /** The depth in metres at which the ground has all but faded from view. */
    double clarity();
}
