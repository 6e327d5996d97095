package org.diorama.terrain.source;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.HeightField;
import org.eclipse.jdt.annotation.Nullable;

/** A grey image that a layer keeps, so that the terrain needs no other file. Two are equal if their greys are. */
public record StampImage(HeightField greys) {
    public static final int LONGEST_SIDE = 1025;

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StampImage picture
                && greys.tiling().equals(picture.greys.tiling())
                && IntStream.of(greys.changedSince(picture.greys))
                        .allMatch(tile -> Arrays.equals(
                                greys.tile(tile).values(),
                                picture.greys.tile(tile).values()));
    }

    @Override
    public int hashCode() {
        return greys.tiling().hashCode();
    }
}
