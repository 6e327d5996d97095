package org.diorama.terrain.io.elevation;

import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.Spacing;
import org.joml.Matrix2d;
import org.joml.Vector2d;

/** Lays a grid out with its rows from north to south and its columns from west to east. */
final class NorthUp {
    /** The cells by which a far corner may be out of line before the grid is resampled. */
    private static final double MOST_DRIFT = 0.5;

    private NorthUp() {}

    /**
     * Replaces the decoded grid, which must have no voids, and returns its new spacing. Mirroring and quarter turns
     * keep every sample.
     *
     * @param groundSteps takes a step in columns and rows to metres east and north
     */
    static Spacing turn(Path file, DecodedGrid decoded, Matrix2d groundSteps, Progress progress) throws InputException {
        Vector2d across = groundSteps.getColumn(0, new Vector2d());
        Vector2d down = groundSteps.getColumn(1, new Vector2d());
        if (Math.abs(across.x * down.y) < Math.abs(across.y * down.x)) {
            decoded.grid = decoded.grid.transposed();
            groundSteps.getColumn(1, across);
            groundSteps.getColumn(0, down);
        }
        Grid grid = decoded.grid;
        if (across.x < 0) {
            grid.flipColumns();
            across.negate();
        }
        if (down.y > 0) {
            grid.flipRows();
            down.negate();
        }
        Spacing spacing = new Spacing(across.length(), down.length());
        double drift = Math.max(Math.abs(across.y / down.y) * grid.width(), Math.abs(down.x / across.x) * grid.depth());
        if (drift > MOST_DRIFT) {
            var inCells = new Matrix2d(across, down).scaleLocal(1 / spacing.x(), -1 / spacing.z());
            decoded.grid = resampled(file, grid, inCells, progress.part(0, 0.5));
            Voids.fill(decoded.grid, progress.part(0.5, 1));
            String angle = Numbers.rounded(Math.toDegrees(Math.abs(Math.atan2(across.y, across.x))), 1);
            decoded.notes.add("The grid lies " + angle + " degrees askew, so it was resampled with north up."
                    + " The corners beyond it were filled from its edges.");
        }
        return spacing;
    }

    /** Resamples a skewed grid. The new grid holds all of the old, around the same middle, and has voids beyond it. */
    private static Grid resampled(Path file, Grid old, Matrix2d oldToNew, Progress progress) throws InputException {
        Vector2d half = new Vector2d(old.width() - 1, old.depth() - 1).div(2);
        Grid grid = Grid.of(Grid.checkedSize(
                file,
                1 + Math.round(2 * (Math.abs(oldToNew.m00) * half.x + Math.abs(oldToNew.m10) * half.y)),
                1 + Math.round(2 * (Math.abs(oldToNew.m01) * half.x + Math.abs(oldToNew.m11) * half.y))));
        Matrix2d newToOld = oldToNew.invert(new Matrix2d());
        Vector2d at = new Vector2d();
        boolean hit = false;
        for (int y = 0; y < grid.depth(); y++) {
            progress.step((double) y / grid.depth());
            for (int x = 0; x < grid.width(); x++) {
                newToOld.transform(at.set(x - (grid.width() - 1) / 2.0, y - (grid.depth() - 1) / 2.0));
                boolean inside = Math.abs(at.x) <= half.x + 0.5 && Math.abs(at.y) <= half.y + 0.5;
                grid.samples()[y * grid.width() + x] =
                        inside ? (float) old.interpolate(at.x + half.x, at.y + half.y) : Float.NaN;
                hit |= inside;
            }
        }
        if (!hit) {
            throw new InputException(file, "its rows and columns run nearly the same way");
        }
        return grid;
    }
}
