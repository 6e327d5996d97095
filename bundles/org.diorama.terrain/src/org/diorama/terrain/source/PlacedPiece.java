package org.diorama.terrain.source;

import java.lang.ref.SoftReference;
import org.diorama.terrain.field.Plot;
import org.eclipse.jdt.annotation.Nullable;

/** A piece in its tile, with what it has worked out. That is dropped when memory runs short. */
final class PlacedPiece {
    final Piece piece;

    private final Plot plot;
    private volatile SoftReference<Piece.@Nullable Relief> relief = new SoftReference<>(null);
    private volatile SoftReference<Piece.@Nullable Coat> coat = new SoftReference<>(null);

    PlacedPiece(Piece piece, Plot plot) {
        this.piece = piece;
        this.plot = plot;
    }

    Piece.Relief relief() {
        Piece.Relief known = relief.get();
        if (known == null) {
            known = piece.relief(plot);
            relief = new SoftReference<>(known);
        }
        return known;
    }

    Piece.Coat coat() {
        Piece.Coat known = coat.get();
        if (known == null) {
            known = piece.coat(plot);
            coat = new SoftReference<>(known);
        }
        return known;
    }
}
