package org.diorama.terrain.source;

import java.util.Optional;
import java.util.function.IntFunction;
import org.diorama.base.Bounds;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;

/**
 * What one layer does.
 *
 * @param pieces gives the piece for the index of a tile of samples, if the layer does anything there
 * @param note a sentence for the user if the layer cannot do what they would expect, or else an empty text
 */
public record Effect(IntFunction<Optional<? extends Piece>> pieces, Landmarks landmarks, String note) {
    public static final Effect NONE = of(tile -> Optional.empty());

    public static Effect of(IntFunction<Optional<? extends Piece>> pieces) {
        return new Effect(pieces, Landmarks.NONE, "");
    }

    /** Returns the effect that has one piece in all tiles under a box in metres. */
    public static Effect within(Bounds box, TerrainGrid grid, Piece piece) {
        return within(box, grid, (int tile) -> piece);
    }

    /** Returns the effect that has a piece in each tile under a box in metres. */
    public static Effect within(Bounds box, TerrainGrid grid, IntFunction<Piece> pieces) {
        Region samples = Region.under(box, grid.scale());
        return of(tile -> grid.samples().region(tile).intersection(samples).isEmpty()
                ? Optional.empty()
                : Optional.of(pieces.apply(tile)));
    }

    public Effect with(Landmarks made) {
        return new Effect(pieces, made, note);
    }

    public Effect noting(String sentence) {
        return new Effect(pieces, landmarks, sentence);
    }
}
