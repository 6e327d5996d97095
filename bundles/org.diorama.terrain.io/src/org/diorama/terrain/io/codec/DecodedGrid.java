package org.diorama.terrain.io.codec;

import java.util.ArrayList;
import java.util.List;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.Spacing;
import org.eclipse.jdt.annotation.Nullable;

/** A file's samples as they are stored, and whatever the file says about them. A decoder fills it in. */
public final class DecodedGrid {
    /** The note for a file that states a unit for its cells and none for its heights. */
    public static final String ONLY_CELLS_CONVERTED =
            "The cells are not in metres and were converted; the heights were taken for metres.";

    public final Grid grid;
    /** Sentences for the user, about what was detected or assumed. */
    public final List<String> notes = new ArrayList<>();
    /** Whether the format holds measured heights, as opposed to shades of grey. */
    public boolean inMetres;
    /** The largest possible sample, if the samples are whole and unsigned; otherwise 0. */
    public double fullScale;

    public @Nullable Spacing spacing;
    public @Nullable HeightRange range;

    public DecodedGrid(Grid grid) {
        this.grid = grid;
    }

    /** Voids stay voids. */
    public void convertToMetres(double scale, double offset) {
        Voids.mark(grid);
        float[] samples = grid.samples();
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) (samples[i] * scale + offset);
        }
        inMetres = true;
    }

    /** Whether the samples are floats from 0 to 1, which are hardly ever metres. */
    public boolean holdsFractions() {
        HeightRange extremes = grid.extremes();
        return fullScale == 0 && extremes.min() >= 0 && extremes.max() <= 1;
    }
}
