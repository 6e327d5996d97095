package org.diorama.render.frame;

/**
 * A finished frame in floats, top row first. Its arrays are shared and never written.
 *
 * @param rgba as its {@link Encoding} says
 * @param depths of the opaque surfaces along the line of sight, in metres, and {@link #NO_DEPTH} where there is none.
 *     It is empty unless the frame is linear.
 */
public record DeepFrame(Frame frame, float[] rgba, float[] depths) {
    public static final float NO_DEPTH = 1e10f;

    public enum Encoding {
        /** No floats, for when the frame's own pixels will do. */
        NONE,
        /** As on the screen: tone-mapped sRGB from 0 to 1, with straight alpha. */
        SHOWN,
        /** Light after exposure and bloom, premultiplied by alpha. */
        LINEAR
    }
}
