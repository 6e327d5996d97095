package org.diorama.assets.plant;

import org.diorama.assets.MeshAsset;
import org.diorama.base.SeededRandom;

/**
 * The built-in plants, and a stone. Each stands on the origin at its natural size, and is the same on every machine.
 */
public enum Plant {
    CONIFER,
    BROADLEAF,
    BUSH,
    GRASS,
    FLOWERS,
    PEBBLE;

    /** Grows one, in its own materials. The first call makes textures, which is too slow for the UI thread. */
    public MeshAsset grow(int seed) {
        Chance chance = new Chance(SeededRandom.bits(ordinal(), seed));
        return switch (this) {
            case CONIFER -> new Trees(chance).conifer();
            case BROADLEAF -> new Trees(chance).broadleaf();
            case BUSH -> new Trees(chance).bush();
            case GRASS -> new Undergrowth(chance).grass();
            case FLOWERS -> new Undergrowth(chance).flowers();
            case PEBBLE -> new Undergrowth(chance).pebble();
        };
    }
}
