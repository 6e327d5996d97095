package org.diorama.base;

import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** A colour in sRGB, with channels from 0 to 255. */
public record Rgb(int red, int green, int blue) {
    public static final Rgb WHITE = new Rgb(255, 255, 255);
    public static final Rgb BLACK = new Rgb(0, 0, 0);

    /** Returns the sRGB colour that is nearest to a colour in linear light. */
    public static Rgb ofLinear(Vec3 linear) {
        IntUnaryOperator channel = axis -> (int) Math.round(255 * encoded(Numbers.clamp(linear.get(axis), 0, 1)));
        return new Rgb(channel.applyAsInt(0), channel.applyAsInt(1), channel.applyAsInt(2));
    }

    /** Encodes linear light from 0 to 1. */
    public static double encoded(double light) {
        return light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
    }

    public static Rgb of(int rrggbb) {
        return new Rgb(rrggbb >> 16 & 255, rrggbb >> 8 & 255, rrggbb & 255);
    }

    /** Reads {@code #rrggbb}. */
    public static Rgb valueOf(String text) {
        String hex = text.strip();
        if (!hex.matches("#\\p{XDigit}{6}")) {
            throw new IllegalArgumentException("a colour such as #80c0ff is expected");
        }
        return of(Integer.parseInt(hex.substring(1), 16));
    }

    /** Returns the colour as 0xRRGGBB. */
    public int packed() {
        return red << 16 | green << 8 | blue;
    }

    /** Returns the channels in linear light, from 0 to 1. */
    public Vec3 linear() {
        return new Vec3(toLinear(red / 255.0), toLinear(green / 255.0), toLinear(blue / 255.0));
    }

    /** Decodes a channel from 0 to 1. */
    public static double toLinear(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "#%02x%02x%02x", red, green, blue);
    }
}
