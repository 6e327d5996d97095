package org.diorama.runtime.terrain;

/**
 * A blend of the three strongest templates, packed into an int.
 *
 * <p>Bits 0-4, 5-9 and 10-14 hold the template indices, strongest first. Bits 16-23 and 24-31 hold the second and third
 * weight out of 255; the first has the rest. A slot without weight has index 0, so a texel of one template is simply
 * that template's index.
 */
public final class Texel {
    public static final int SLOTS = 3;
    public static final int FULL_WEIGHT = 255;

    private Texel() {}

    /** Returns the index of the template in a slot, from 0, the strongest, to 2. */
    public static int template(int texel, int slot) {
        return texel >> 5 * slot & 31;
    }

    /** Returns a slot's weight out of 255. */
    public static int weight(int texel, int slot) {
        int second = texel >> 16 & 255;
        int third = texel >>> 24;
        return slot == 0 ? FULL_WEIGHT - second - third : slot == 1 ? second : third;
    }

    /** Returns a template's share of the texel, from 0 to 1. */
    public static float share(int texel, int template) {
        int sum = 0;
        for (int slot = 0; slot < SLOTS; slot++) {
            sum += template(texel, slot) == template ? weight(texel, slot) : 0;
        }
        return (float) sum / FULL_WEIGHT;
    }

    /** Adds the texel's shares, times the factor, to weights that are indexed by template. */
    public static void addTo(float[] weights, int texel, float factor) {
        for (int slot = 0; slot < SLOTS; slot++) {
            weights[template(texel, slot)] += factor * weight(texel, slot) / FULL_WEIGHT;
        }
    }

    /**
     * Returns the texel that blends the three largest of the weights, which are indexed by template and need not add up
     * to 1.
     */
    public static int of(float[] weights) {
        int first = 0;
        int second = 0;
        int third = 0;
        float most = 0;
        float middle = 0;
        float least = 0;
        for (int i = 0; i < weights.length; i++) {
            float weight = weights[i];
            if (weight <= least) {
                continue;
            }
            third = weight > middle ? second : i;
            least = Math.min(weight, middle);
            if (weight > middle) {
                second = weight > most ? first : i;
                middle = Math.min(weight, most);
            }
            if (weight > most) {
                first = i;
                most = weight;
            }
        }
        return of(first, most, second, middle, third, least);
    }

    /** Returns the texel of two different templates, of which the second has a share from 0 to 1. */
    public static int of(int one, int other, float share) {
        int lesser = Math.min(FULL_WEIGHT / 2, (int) (FULL_WEIGHT * (share > 0.5f ? 1 - share : share) + 0.5f));
        int first = share > 0.5f ? other : one;
        return lesser == 0 ? first : first | (one + other - first) << 5 | lesser << 16;
    }

    /** Returns the texel of three templates, given with their weights from the strongest down. */
    public static int of(int first, float most, int second, float middle, int third, float least) {
        if (middle == 0) {
            return first;
        }
        float perUnit = FULL_WEIGHT / (most + middle + least);
        int thirdWeight = Math.round(least * perUnit);
        int secondWeight = Math.min(Math.round(middle * perUnit), (FULL_WEIGHT - thirdWeight) / 2);
        return first
                | (secondWeight == 0 ? 0 : second << 5 | secondWeight << 16)
                | (thirdWeight == 0 ? 0 : third << 10 | thirdWeight << 24);
    }
}
