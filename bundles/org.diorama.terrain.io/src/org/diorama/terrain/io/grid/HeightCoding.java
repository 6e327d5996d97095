package org.diorama.terrain.io.grid;

import java.util.Locale;

/** What a grid's samples stand for, as a user can say it. */
public enum HeightCoding {
    METRES("Metres"),
    FEET("Feet"),
    RED("The red channel"),
    /** Mapbox's code: tenths of a metre above -10,000, in the 24 bits of a colour. */
    TERRAIN_RGB("Terrain-RGB"),
    /** Mapzen's code: 256ths of a metre above -32,768, in the 24 bits of a colour. */
    TERRARIUM("Terrarium");

    private final String label;

    HeightCoding(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean needsColours() {
        return this != METRES && this != FEET;
    }

    /** Returns the sample for which a colour 0xRRGGBB stands. */
    public double decode(int colour) {
        return switch (this) {
            case TERRAIN_RGB -> colour / 10.0 - 10_000;
            case TERRARIUM -> colour / 256.0 - 32_768;
            default -> colour >> 16;
        };
    }

    /** Returns the name that the command line uses. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
