package org.diorama.runtime.motion;

import org.diorama.base.Vec3;

/**
 * The planes that give instances a colour and a glow. A painted instance's base colour is its material's times one
 * minus the cover, plus the paint's. It gives off that colour times the glow. All zeros change nothing.
 */
public final class Paint {
    /** The first of the planes red, green and blue, in linear light, and already multiplied by the cover. */
    public static final int COLOUR = 0;

    /** From 0 to 1. */
    public static final int COVER = 3;

    public static final int GLOW = 4;
    public static final int PLANES = 5;

    private Paint() {}

    /** Returns the base colour of an instance whose material has the given one, in linear light. */
    public static Vec3 over(Vec3 material, float[][] paint, int instance) {
        if (paint.length == 0) {
            return material;
        }
        double kept = 1 - paint[COVER][instance];
        return new Vec3(
                kept * material.x() + paint[COLOUR][instance],
                kept * material.y() + paint[COLOUR + 1][instance],
                kept * material.z() + paint[COLOUR + 2][instance]);
    }
}
