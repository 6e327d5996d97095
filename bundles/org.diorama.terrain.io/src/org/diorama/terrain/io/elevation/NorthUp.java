package org.diorama.terrain.io.elevation;

import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.VoidMap;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.Spacing;
import org.joml.Matrix2d;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Lays a grid out with its rows from north to south and its columns from west to east. */
final class NorthUp {
    /** The cells by which a far corner may be out of line before the grid is resampled. */
    private static final double MOST_DRIFT = 0.5;

    private static final double NO_TURN = 1e-9;

    private NorthUp() {}

    /**
     * Replaces the decoded grid and its transform, and returns its new spacing. Mirroring and quarter turns keep every
     * sample.
     *
     * @param groundSteps takes a step in columns and rows to metres east and north
     */
    static Spacing turn(Path file, DecodedGrid decoded, Matrix2d groundSteps, Progress progress) throws InputException {
        Vector2d across = groundSteps.getColumn(0, new Vector2d());
        Vector2d down = groundSteps.getColumn(1, new Vector2d());
        if (Math.abs(across.x * down.y) < Math.abs(across.y * down.x)) {
            decoded.grid = decoded.grid.transposed();
            follow(decoded, new Matrix3x2d(0, 1, 1, 0, 0, 0));
            groundSteps.getColumn(1, across);
            groundSteps.getColumn(0, down);
        }
        Grid grid = decoded.grid;
        if (across.x < 0) {
            grid.flipColumns();
            follow(decoded, new Matrix3x2d(-1, 0, 0, 1, grid.width(), 0));
            across.negate();
        }
        if (down.y > 0) {
            grid.flipRows();
            follow(decoded, new Matrix3x2d(1, 0, 0, -1, 0, grid.depth()));
            down.negate();
        }
        Spacing spacing = new Spacing(across.length(), down.length());
        double drift = Math.max(Math.abs(across.y / down.y) * grid.width(), Math.abs(down.x / across.x) * grid.depth());
        if (drift > MOST_DRIFT) {
            var inCells = new Matrix2d(across, down).scaleLocal(1 / spacing.x(), -1 / spacing.z());
            decoded.grid = resampled(file, grid, inCells, progress);
            Matrix2d back = inCells.invert();
            follow(
                    decoded,
                    new Matrix3x2d(back.m00, back.m01, back.m10, back.m11, grid.width() / 2.0, grid.depth() / 2.0)
                            .translate(-decoded.grid.width() / 2.0, -decoded.grid.depth() / 2.0));
            String angle = Numbers.rounded(Math.toDegrees(Math.abs(Math.atan2(across.y, across.x))), 1);
            decoded.notes.add("The grid lies " + angle + " degrees askew, so it was resampled with north up."
                    + " The corners beyond it are voids, and were filled from its edges.");
        }
        return spacing;
    }

    /** Keeps the grid's place, after its cells have moved. What is left of a turn by rounding errors is dropped. */
    private static void follow(DecodedGrid decoded, Matrix3x2d newToOld) {
        Matrix3x2d transform = decoded.transform;
        if (transform != null) {
            transform.mul(newToOld);
            transform.m01 = Math.abs(transform.m01) < NO_TURN * Math.abs(transform.m00) ? 0 : transform.m01;
            transform.m10 = Math.abs(transform.m10) < NO_TURN * Math.abs(transform.m11) ? 0 : transform.m10;
        }
    }

    /** Resamples a skewed grid. The new grid holds all of the old, around the same middle, and has voids beyond it. */
    private static Grid resampled(Path file, Grid old, Matrix2d oldToNew, Progress progress) throws InputException {
        Vector2d half = new Vector2d(old.width() - 1, old.depth() - 1).div(2);
        Grid grid = Grid.of(Grid.checkedSize(
                file,
                1 + Math.round(2 * (Math.abs(oldToNew.m00) * half.x + Math.abs(oldToNew.m10) * half.y)),
                1 + Math.round(2 * (Math.abs(oldToNew.m01) * half.x + Math.abs(oldToNew.m11) * half.y))));
        VoidMap voids = Voids.map(old);
        Voids.fill(old, progress.part(0, 0.5));
        Matrix2d newToOld = oldToNew.invert(new Matrix2d());
        Vector2d at = new Vector2d();
        boolean hit = false;
        for (int y = 0; y < grid.depth(); y++) {
            progress.step(0.5 + 0.5 * y / grid.depth());
            for (int x = 0; x < grid.width(); x++) {
                newToOld.transform(at.set(x - (grid.width() - 1) / 2.0, y - (grid.depth() - 1) / 2.0));
                boolean inside = Math.abs(at.x) <= half.x + 0.5
                        && Math.abs(at.y) <= half.y + 0.5
                        && !voids.isVoid(at.x + half.x, at.y + half.y);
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
