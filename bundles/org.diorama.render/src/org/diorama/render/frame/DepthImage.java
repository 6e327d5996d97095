package org.diorama.render.frame;

import org.diorama.base.Numbers;

/**
 * How far a frame's surfaces lie in front of the camera, at a low resolution.
 *
 * @param metres along the direction of view, bottom row first; infinite for the sky
 */
public record DepthImage(int width, int height, float[] metres) {
    /** Returns the depth at a place that is given in shares of the picture, from its top left corner. */
    public double at(double across, double down) {
        int x = Numbers.clamp((int) (across * width), 0, width - 1);
        int y = Numbers.clamp((int) ((1 - down) * height), 0, height - 1);
        return metres[y * width + x];
    }
}
