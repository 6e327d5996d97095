package org.diorama.graph;

import org.diorama.base.Rgb;

/**
 * What shows behind a scene. It does not change the scene's light.
 *
 * @param colour shows only where the kind says so
 */
public record Background(Kind kind, Rgb colour) {
    public static final Background SURROUNDINGS = new Background(Kind.SURROUNDINGS, Rgb.BLACK);
    public static final Background CLEAR = new Background(Kind.CLEAR, Rgb.BLACK);
    public static final Background CHEQUERS = new Background(Kind.CHEQUERS, Rgb.BLACK);

    public enum Kind {
        /** The sky, or the environment that hides it. */
        SURROUNDINGS,
        COLOUR,
        /** For pictures that are laid over others in sRGB, as most editors do. */
        CLEAR,
        /** For pictures that are laid over others in linear light, where a shadow needs more alpha to be as dark. */
        CLEAR_IN_LINEAR_LIGHT,
        /** The pattern that stands for a clear background on a screen. */
        CHEQUERS
    }

    public static Background of(Rgb colour) {
        return new Background(Kind.COLOUR, colour);
    }

    public boolean isClear() {
        return kind == Kind.CLEAR || kind == Kind.CLEAR_IN_LINEAR_LIGHT;
    }

    /** Returns whether it goes under the finished picture, which therefore needs alpha. */
    public boolean isMatte() {
        return kind != Kind.SURROUNDINGS;
    }
}
