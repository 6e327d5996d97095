package org.diorama.drawing.figures;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.drawing.gpu.Entries;
import org.diorama.drawing.gpu.Piece;

/** A mesh with its simpler forms, from the finest to the coarsest. */
public final class Forms {
    /**
     * @param error the width of a pixel from which it serves, in the mesh's own units
     * @param pieces all of which have these entries
     */
    record Form(double error, Entries entries, List<Piece> pieces) {}

    final List<Form> all = new ArrayList<>();
    final Bounds bounds;

    /** @param bounds of the mesh, in every pose */
    Forms(Bounds bounds) {
        this.bounds = bounds;
    }

    List<Piece> pieces() {
        return all.stream().flatMap(form -> form.pieces.stream()).toList();
    }

    /** Returns the entries of the coarsest form that is off by less than a pixel of this width. */
    Entries at(double pixel) {
        int form = all.size() - 1;
        while (form > 0 && !(pixel >= all.get(form).error)) {
            form--;
        }
        return all.get(form).entries;
    }

    void clear() {
        all.forEach(form -> form.entries.clear());
    }
}
