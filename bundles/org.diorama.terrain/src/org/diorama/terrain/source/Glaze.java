package org.diorama.terrain.source;

import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Texel;

/** A texel of a layer that can be seen through, with the share that it covers of what lies below. */
record Glaze(int texel, float cover) {
    static final Glaze CLEAR = new Glaze(0, 0);

    /** Returns this glaze under another texel that covers a share of it. */
    Glaze under(int above, float share) {
        float both = cover + share * (1 - cover);
        return new Glaze(Painting.blend(texel, above, share / both), both);
    }

    boolean holds(int template) {
        return cover > 0 && Texel.share(texel, template) > 0;
    }

    /** Takes a share of one template off. */
    Glaze without(int template, float share) {
        float[] weights = new float[Template.MAX_COUNT];
        Texel.addTo(weights, texel, 1);
        weights[template] *= 1 - share;
        return new Glaze(Texel.of(weights), cover * (1 - Texel.share(texel, template) * share));
    }

    /** Returns the cover out of 255. */
    int storedCover() {
        return Math.round(255 * cover);
    }

    /** Returns the texel, or 0 if nothing shows of it, so that a tile which is erased takes no memory. */
    int storedTexel() {
        return storedCover() == 0 ? 0 : texel;
    }
}
