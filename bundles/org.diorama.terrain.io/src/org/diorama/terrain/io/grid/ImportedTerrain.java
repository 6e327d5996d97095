package org.diorama.terrain.io.grid;

import java.nio.file.Path;
import java.util.List;
import org.diorama.runtime.terrain.Terrain;

/**
 * A terrain as it was read.
 *
 * @param voids the number of samples that were missing, and were filled from their neighbours
 * @param min the lowest height in metres, of the samples that were not voids
 * @param max the highest such height
 * @param notes sentences for the user, about what was detected or assumed
 * @param sideFiles the files beside it that were read too, such as a world file, as absolute paths
 * @param questions what neither the file nor the options settle. Only {@code TerrainImport.guess} leaves any
 */
public record ImportedTerrain(
        Terrain terrain,
        int voids,
        double min,
        double max,
        List<String> notes,
        Source source,
        List<Path> sideFiles,
        List<Question> questions) {
    /**
     * What kind of grid the file holds.
     *
     * @param unitless whether its samples are shades, whose heights it does not give
     * @param needsRange whether they are whole shades or lie from 0 to 1, and it states no range
     * @param coloured whether it is a colour image, in which heights may be coded
     * @param lacksCellUnit whether it gives coordinates, but no unit for them that is understood
     * @param whole its size before any window was cut out
     */
    public record Source(
            boolean unitless, boolean needsRange, boolean coloured, boolean lacksCellUnit, GridSize whole) {}
}
