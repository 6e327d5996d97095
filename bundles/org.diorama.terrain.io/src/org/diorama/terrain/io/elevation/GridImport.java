package org.diorama.terrain.io.elevation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.VoidMap;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.Question;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.Spacing;
import org.joml.Matrix2d;
import org.joml.Matrix3x2d;

/** The steps that all grid formats share, from stored samples to a terrain in metres, north up and filled. */
public final class GridImport {
    private GridImport() {}

    /** Reads one grid, or joins several tiles. */
    public static ImportedTerrain read(List<? extends GridFile> files, ReadOptions options, Progress progress)
            throws InputException {
        DecodedGrid decoded = files.size() == 1
                ? files.get(0).decode(options.window(), progress.part(0, 0.8))
                : Mosaic.join(files, options, progress.part(0, 0.8));
        return toTerrain(files.get(0).named(), decoded, options, progress.part(0.8, 1));
    }

    private static ImportedTerrain toTerrain(Path file, DecodedGrid decoded, ReadOptions options, Progress progress)
            throws InputException {
        List<Question> questions = new ArrayList<>();
        Voids.markDeclared(decoded);
        boolean coloured = ColourCodes.decode(file, decoded, options.heights(), questions);
        int voids = Voids.markUndeclared(decoded);
        if (voids == decoded.grid.samples().length) {
            throw new InputException(file, (options.window() == null ? "it" : "the window") + " holds only voids");
        }
        Matrix3x2d transform = decoded.transform;
        if (transform != null) {
            transform.translate(decoded.window.x0(), decoded.window.y0());
        }
        HeightScale heightScale = new HeightScale(decoded, options);
        heightScale.convertToMetres(file, questions);
        CellSize cells = new CellSize(decoded, options);
        boolean lacksUnit = cells.lacksUnit();
        Matrix2d steps = cells.groundSteps(questions);
        if (voids > 0) {

            decoded.notes.add(
                    voids == 1
                            ? "1 void was filled from its neighbours."
                            : Numbers.count(voids) + " voids were filled from their neighbours.");
        }
        Spacing found = NorthUp.turn(file, decoded, steps, progress.part(0, 0.5));
        Grid grid = decoded.grid;
        if (options.bottomRowFirst()) {
            grid.flipRows();
        }
        VoidMap voidMap = Voids.map(grid);
        Voids.fill(grid, progress.part(0.5, 1));
        HeightRange extremes = grid.extremes();
        HeightField heights = HeightField.of(grid.width(), grid.depth(), scale(found, options), grid.samples());
        Optional<Georeference> place = cells.place();
        if (place.isPresent() && !isAbout(heights.scale(), found)) {
            place = Optional.empty();
            decoded.notes.add("With another spacing than its own, the terrain has no place on the globe.");
        }
        Terrain terrain = Terrain.of(heights).with(Channel.VOIDS, voidMap);
        return new ImportedTerrain(
                terrain.withSettings(terrain.settings().withPlace(place)),
                voids,
                extremes.min(),
                extremes.max(),
                List.copyOf(decoded.notes),
                new ImportedTerrain.Source(
                        heightScale.unitless, heightScale.needsRange, coloured, lacksUnit, decoded.whole),
                List.copyOf(decoded.sideFiles),
                List.copyOf(questions));
    }

    private static boolean isAbout(GridScale scale, Spacing spacing) {
        return Math.max(Math.abs(scale.spacingX() / spacing.x() - 1), Math.abs(scale.spacingZ() / spacing.z() - 1))
                < 1e-3;
    }

    private static GridScale scale(Spacing found, ReadOptions options) {
        Spacing given = options.spacing();
        Spacing spacing = given == null ? found : given;
        return new GridScale(spacing.x(), spacing.z(), 1);
    }
}
