package org.diorama.terrain.io.elevation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.Question;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.Spacing;
import org.joml.Matrix2d;

/** The steps that all grid formats share, from stored samples to a terrain in metres, north up and with no voids. */
public final class GridImport {
    private GridImport() {}

    public static ImportedTerrain toTerrain(Path file, DecodedGrid decoded, ReadOptions options, Progress progress)
            throws IOException {
        SideFiles.read(file, decoded, progress.part(0, 0.1));
        List<Question> questions = new ArrayList<>();
        Voids.markDeclared(decoded);
        boolean coloured = ColourCodes.decode(file, decoded, options.heights(), questions);
        int voids = Voids.markUndeclared(decoded);
        if (voids == decoded.grid.samples().length) {
            throw new InputException(file, "it holds only voids");
        }
        HeightScale heightScale = new HeightScale(decoded, options);
        heightScale.convertToMetres(file, questions);
        CellSize cells = new CellSize(decoded, options);
        Matrix2d steps = cells.groundSteps(questions);
        if (voids > 0) {
            Voids.fill(decoded.grid, progress.part(0.1, 0.5));
            decoded.notes.add(
                    voids == 1
                            ? "1 void was filled from its neighbours."
                            : Numbers.count(voids) + " voids were filled from their neighbours.");
        }
        Spacing found = NorthUp.turn(file, decoded, steps, progress.part(0.5, 1));
        Grid grid = decoded.grid;
        if (options.bottomRowFirst()) {
            grid.flipRows();
        }
        HeightRange extremes = grid.extremes();
        HeightField heights = HeightField.of(grid.width(), grid.depth(), scale(found, options), grid.samples());
        return new ImportedTerrain(
                Terrain.of(heights),
                voids,
                extremes.min(),
                extremes.max(),
                List.copyOf(decoded.notes),
                new ImportedTerrain.Source(heightScale.unitless, heightScale.needsRange, coloured, cells.lacksUnit()),
                List.copyOf(decoded.sideFiles),
                List.copyOf(questions));
    }

    private static GridScale scale(Spacing found, ReadOptions options) {
        Spacing given = options.spacing();
        Spacing spacing = given == null ? found : given;
        return new GridScale(spacing.x(), spacing.z(), 1);
    }
}
