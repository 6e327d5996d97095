package org.diorama.navigation;

import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Region;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * The part of a terrain under one tile. Its cells are read from the heights, which is far quicker than from triangles.
 */
record LandPatch(PlacedTerrain land, Matrix4dc toOwn, Bounds bounds, long hash, boolean isDetailed)
        implements Ingredient {
    /** Returns the patch within a box in world space, unless the terrain lies beside that. */
    static Optional<Ingredient> within(PlacedTerrain land, Bounds box, Agent agent) {
        Matrix4dc toOwn = land.transform().invertAffine(new Matrix4d());
        HeightField heights = land.terrain().heights();
        GridScale scale = heights.scale();
        Region near = Region.under(box.transformed(toOwn), scale);
        Region region = new Region(
                Math.max(0, near.x0() - 1),
                Math.max(0, near.y0() - 1),
                Math.min(heights.width(), near.x1() + 1),
                Math.min(heights.depth(), near.y1() + 1));
        if (!toOwn.isFinite() || region.width() < 2 || region.depth() < 2) {
            return Optional.empty();
        }
        float[] values = heights.read(region);
        Hash hash = new Hash("ground")
                .add(land.transform())
                .addAll(region.x0(), region.y0(), region.x1(), scale.spacingX(), scale.spacingZ(), scale.stretch())
                .add(values);
        boolean hasHole = false;
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        HoleMap holes = land.terrain().holes();
        for (int i = 0; i < values.length; i++) {
            low = Math.min(low, values[i]);
            high = Math.max(high, values[i]);
            if (!holes.isEmpty() && holes.isHole(region.x0() + i % region.width(), region.y0() + i / region.width())) {
                hash.add(i);
                hasHole = true;
            }
        }
        Bounds own = new Bounds(
                region.x0() * scale.spacingX(),
                low * scale.stretch(),
                region.y0() * scale.spacingZ(),
                (region.x1() - 1) * scale.spacingX(),
                high * scale.stretch(),
                (region.y1() - 1) * scale.spacingZ());
        double spacing =
                Math.min(scale.spacingX(), scale.spacingZ()) * land.transform().getScale(new Vector3d()).x;
        return Optional.of(new LandPatch(
                land, toOwn, own.transformed(land.transform()), hash.value(), hasHole || spacing < agent.radius()));
    }

    @Override
    public void fill(TileCells cells) {
        int across = cells.side + 1;
        double[] corners = new double[across * across];
        Vector3d at = new Vector3d();
        for (int i = 0; i < corners.length; i++) {
            corners[i] = heightAt(at.set(cells.x(i % across), bounds.maxY() + 1, cells.z(i / across)));
        }
        Bounds whole = land.terrain().bounds();
        HoleMap holes = land.terrain().holes();
        GridScale scale = land.terrain().grid().scale();
        double steepest = cells.steepest() * cells.cell + 1e-6;
        cells.forColumns(bounds, (column, row, x, z) -> {
            double first = corners[row * across + column];
            double east = corners[row * across + column + 1];
            double south = corners[(row + 1) * across + column];
            double last = corners[(row + 1) * across + column + 1];
            double middle = (first + east + south + last) / 4;
            toOwn.transformPosition(at.set(x, middle, z));
            if (at.x >= 0
                    && at.z >= 0
                    && at.x <= whole.maxX()
                    && at.z <= whole.maxZ()
                    && !holes.isHoleAt(at.x, at.z, scale)) {
                double rise = Vector2d.length(east + last - first - south, south + last - first - east) / 2;
                double bottom = Math.min(Math.min(first, last), Math.min(east, south));
                cells.addGround(column, row, bottom, middle, rise <= steepest);
            }
        });
    }

    /**
     * Returns the height under a point, which it overwrites. Holes count as ground. It is NaN beside a tilted terrain.
     */
    private double heightAt(Vector3d above) {
        HeightField heights = land.terrain().heights();
        double top = above.y;
        toOwn.transformPosition(above);
        if (Math.abs(toOwn.m10()) + Math.abs(toOwn.m12()) < 1e-12) {
            return top + (heights.heightAt(above.x, above.z) - above.y) / toOwn.m11();
        }
        double depth = heights.intersect(above, toOwn.transformDirection(new Vector3d(0, -1, 0)));
        return Double.isFinite(depth) ? top - depth : Double.NaN;
    }
}
