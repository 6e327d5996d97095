package org.diorama.terrain.io.grid;

import java.util.stream.IntStream;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TextureMap;

/** Decides whether a format that stores integers can hold a map exactly. */
public final class WholeSamples {
    private WholeSamples() {}

    public static boolean areWhole(HeightField heights) {
        for (int tile = 0; tile < heights.tiling().count(); tile++) {
            for (float height : heights.tile(tile).values()) {
                if (height != Math.rint(height)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns whether every texel holds one template alone. */
    public static boolean areUnblended(TextureMap textures) {
        return IntStream.range(0, textures.tiling().count())
                .flatMap(tile -> IntStream.of(textures.tile(tile).values()))
                .allMatch(texel -> texel >= 0 && texel < Template.MAX_COUNT);
    }
}
