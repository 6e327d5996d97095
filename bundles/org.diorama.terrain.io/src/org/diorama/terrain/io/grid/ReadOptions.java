package org.diorama.terrain.io.grid;

import org.diorama.runtime.terrain.Region;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a user knows about a file. Whatever is null is taken from the file.
 *
 * @param size the size of a raw file
 * @param type the type of a raw file's samples
 * @param range maps the samples to metres; without it, unitless ones are taken as they are
 * @param spacing replaces the spacing that a grid file states
 * @param bottomRowFirst whether a grid file starts with its southern row, as Unity's do
 * @param heights what the samples stand for
 * @param cells the unit of the coordinates
 * @param keepsMetres whether the range is ignored for a file whose heights are known in metres
 * @param window the part of a grid that is read, as {@link Windows} has it
 */
public record ReadOptions(
        @Nullable GridSize size,
        @Nullable SampleType type,
        @Nullable HeightRange range,
        @Nullable Spacing spacing,
        boolean bottomRowFirst,
        @Nullable HeightCoding heights,
        @Nullable CellUnit cells,
        boolean keepsMetres,
        @Nullable Region window) {
    public static final ReadOptions DEFAULT = new ReadOptions(null, null, null, null, false);

    /** Creates options that leave the units to the file. */
    public ReadOptions(
            @Nullable GridSize size,
            @Nullable SampleType type,
            @Nullable HeightRange range,
            @Nullable Spacing spacing,
            boolean bottomRowFirst) {
        this(size, type, range, spacing, bottomRowFirst, null, null, false, null);
    }

    public ReadOptions withWindow(@Nullable Region part) {
        return new ReadOptions(size, type, range, spacing, bottomRowFirst, heights, cells, keepsMetres, part);
    }
}
