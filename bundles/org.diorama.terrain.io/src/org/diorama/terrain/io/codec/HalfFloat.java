package org.diorama.terrain.io.codec;

/** Converts IEEE 754's 16-bit floats. */
public final class HalfFloat {
    private HalfFloat() {}

    public static float toFloat(char bits) {
        int exponent = bits >> 10 & 31;
        int fraction = bits & 1023;
        float magnitude;
        if (exponent == 31) {
            magnitude = fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
        } else {
            magnitude = exponent == 0 ? fraction * 0x1p-24f : Math.scalb(1024f + fraction, exponent - 25);
        }
        return bits >= 0x8000 ? -magnitude : magnitude;
    }
}
