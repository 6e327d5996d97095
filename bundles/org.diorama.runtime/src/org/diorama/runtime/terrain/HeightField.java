package org.diorama.runtime.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Heights on a grid, and the surface through them. Each cell is split into two triangles along the diagonal from sample
 * (x, y) to sample (x + 1, y + 1). Methods with int coordinates deal in samples and stored heights, those with double
 * coordinates in metres.
 */
public final class HeightField extends TiledMap<HeightTile> {
    public static final int MIN_SIZE = 2;
    public static final int MAX_SIZE = 16_385;

    /** Supplies a field's heights. Rows are asked for once each, from the top, on the caller's thread. */
    @FunctionalInterface
    public interface Rows<E extends Exception> {
        void fill(int y, float[] row) throws E;
    }

    private final GridScale scale;
    private final float min;
    private final float max;

    private HeightField(Tiling tiling, GridScale scale, List<HeightTile> tiles) {
        super(tiling, tiles);
        this.scale = scale;
        float lowest = Float.POSITIVE_INFINITY;
        float highest = Float.NEGATIVE_INFINITY;
        for (HeightTile tile : tiles) {
            lowest = Math.min(lowest, tile.min());
            highest = Math.max(highest, tile.max());
        }
        if (!Float.isFinite(lowest) || !Float.isFinite(highest)) {
            throw new IllegalArgumentException("a height is not a finite number");
        }
        min = lowest;
        max = highest;
    }

    /** Returns a level field, which takes almost no memory until it is edited. */
    public static HeightField flat(int width, int depth, GridScale scale, float height) {
        Tiling tiling = checkedTiling(width, depth);
        return new HeightField(tiling, scale, tiling.repeat(size -> {
            float[] values = new float[size.area()];
            Arrays.fill(values, height);
            return new HeightTile(size.width(), values);
        }));
    }

    /** Copies heights given row by row. */
    public static HeightField of(int width, int depth, GridScale scale, float[] heights) {
        Tiling tiling = checkedTiling(width, depth);
        return new HeightField(tiling, scale, Parallel.map(tiling.count(), index -> {
            Region region = tiling.region(index);
            float[] values = new float[region.area()];
            for (int y = region.y0(); y < region.y1(); y++) {
                System.arraycopy(
                        heights, y * width + region.x0(), values, region.offset(region.x0(), y), region.width());
            }
            return new HeightTile(region.width(), values);
        }));
    }

    /** Builds a field without a second copy of it in memory. */
    public static <E extends Exception> HeightField ofRows(int width, int depth, GridScale scale, Rows<E> rows)
            throws E {
        Tiling tiling = checkedTiling(width, depth);
        List<HeightTile> tiles = new ArrayList<>(tiling.count());
        float[] row = new float[width];
        for (int top = 0; top < depth; top += Tile.SIZE) {
            float[][] band = new float[tiling.columns()][];
            int bandDepth = Math.min(Tile.SIZE, depth - top);
            Arrays.setAll(band, column -> new float[tiling.region(column).width() * bandDepth]);
            for (int y = 0; y < bandDepth; y++) {
                rows.fill(top + y, row);
                for (int column = 0; column < band.length; column++) {
                    int across = band[column].length / bandDepth;
                    System.arraycopy(row, column << Tile.SHIFT, band[column], y * across, across);
                }
            }
            for (float[] values : band) {
                tiles.add(new HeightTile(values.length / bandDepth, values));
            }
        }
        return new HeightField(tiling, scale, tiles);
    }

    public static HeightField ofTiles(Tiling size, GridScale scale, List<HeightTile> tiles) {
        Tiling tiling = checkedTiling(size.width(), size.depth());
        return new HeightField(tiling, scale, checkedCopy(tiling, tiles));
    }

    private static Tiling checkedTiling(int width, int depth) {
        if (Math.min(width, depth) < MIN_SIZE || Math.max(width, depth) > MAX_SIZE) {
            throw new IllegalArgumentException("a terrain has " + MIN_SIZE + " to " + Numbers.count(MAX_SIZE)
                    + " samples a side, not " + width + " by " + depth);
        }
        return new Tiling(width, depth);
    }

    public HeightField withTiles(Map<Integer, HeightTile> replacements) {
        return holds(replacements) ? this : new HeightField(tiling(), scale, replacing(replacements));
    }

    public HeightField withScale(GridScale newScale) {
        return newScale.equals(scale) ? this : new HeightField(tiling(), newScale, tiles());
    }

    @Override
    boolean liesOn(TerrainGrid grid) {
        return super.liesOn(grid) && scale.equals(grid.scale());
    }

    public GridScale scale() {
        return scale;
    }

    /** Returns the lowest stored height. */
    public float min() {
        return min;
    }

    /** Returns the highest stored height. */
    public float max() {
        return max;
    }

    public Bounds bounds() {
        return new Bounds(
                0,
                min * scale.stretch(),
                0,
                (width() - 1) * scale.spacingX(),
                max * scale.stretch(),
                (depth() - 1) * scale.spacingZ());
    }

    /** Returns the stored height of a sample. Beyond the edge it is that of the nearest sample. */
    public float get(int x, int y) {
        int column = Numbers.clamp(x, 0, width() - 1);
        int row = Numbers.clamp(y, 0, depth() - 1);
        return tile(tiling().indexAt(column, row)).get(column & Tile.MASK, row & Tile.MASK);
    }

    /** Returns a new array of a region's stored heights, row by row. The region may reach beyond the edge. */
    public float[] read(Region region) {
        float[] values = new float[region.area()];
        for (int y = region.y0(); y < region.y1(); y++) {
            readRow(region.x0(), y, region.width(), values, region.offset(region.x0(), y));
        }
        return values;
    }

    /** Copies stored heights from (x, y) rightwards. The run may reach beyond the edge. */
    public void readRow(int x, int y, int count, float[] into, int offset) {
        // This does not go through walkRow, which would make shadow baking measurably slower.
        int row = Numbers.clamp(y, 0, depth() - 1);
        for (int done = 0; done < count; ) {
            int at = x + done;
            if (at < 0 || at >= width()) {
                into[offset + done++] = get(at, row);
            } else {
                HeightTile tile = tile(tiling().indexAt(at, row));
                int run = Math.min(count - done, tile.width() - (at & Tile.MASK));
                int from = (row & Tile.MASK) * tile.width() + (at & Tile.MASK);
                System.arraycopy(tile.values(), from, into, offset + done, run);
                done += run;
            }
        }
    }

    /** Copies stored heights that lie a stride apart, from (x, y) rightwards. The run may reach beyond the edge. */
    public void readRow(int x, int y, int stride, int count, float[] into) {
        if (stride == 1) {
            readRow(x, y, count, into, 0);
            return;
        }
        walkRow(x, y, stride, count, (tile, from, length, done) -> {
            for (int i = 0; i < length; i++) {
                into[done + i] = tile.values()[from + i * stride];
            }
        });
    }

    /**
     * Returns the rise in stored height for each metre eastwards, between the samples a step to either side. At the
     * edge the difference is one-sided.
     */
    public double riseX(int x, int y, int step) {
        int west = Numbers.clamp(x - step, 0, width() - 2);
        int east = Numbers.clamp(x + step, 1, width() - 1);
        return (get(east, y) - get(west, y)) / ((east - west) * scale.spacingX());
    }

    /** Returns the rise in stored height for each metre southwards, as {@link #riseX} does eastwards. */
    public double riseZ(int x, int y, int step) {
        int north = Numbers.clamp(y - step, 0, depth() - 2);
        int south = Numbers.clamp(y + step, 1, depth() - 1);
        return (get(x, south) - get(x, north)) / ((south - north) * scale.spacingZ());
    }

    /** Interpolates the stored heights bilinearly at a position in samples. */
    public double bilinear(double x, double y) {
        double column = Numbers.clamp(x, 0, width() - 1);
        double row = Numbers.clamp(y, 0, depth() - 1);
        int left = (int) column;
        int top = (int) row;
        double u = column - left;
        double v = row - top;
        if (u == 0 && v == 0) {
            return get(left, top);
        }
        return (get(left, top) * (1 - u) + get(left + 1, top) * u) * (1 - v)
                + (get(left, top + 1) * (1 - u) + get(left + 1, top + 1) * u) * v;
    }

    /**
     * Returns the mean stored height of a rectangle, whose middle and spans are given in samples. One that is much
     * smaller than a cell lies on a smooth surface, so that enlarged ground does not show the old cells as facets.
     */
    double mean(double x, double y, double spanX, double spanY) {
        if (Math.max(spanX, spanY) < 0.5) {
            return MonotoneCubic.at(y, depth(), row -> MonotoneCubic.at(x, width(), column -> get(column, row)));
        }
        int tapsX = Math.max(1, (int) Math.ceil(spanX));
        int tapsY = Math.max(1, (int) Math.ceil(spanY));
        double sum = 0;
        for (int j = 0; j < tapsY; j++) {
            for (int i = 0; i < tapsX; i++) {
                sum += bilinear(x + ((i + 0.5) / tapsX - 0.5) * spanX, y + ((j + 0.5) / tapsY - 0.5) * spanY);
            }
        }
        return sum / (tapsX * tapsY);
    }

    /**
     * Returns the height of the triangulated surface at a point, all in metres. Beyond the edge it is that of the
     * nearest point.
     */
    public double heightAt(double x, double z) {
        double column = Numbers.clamp(x / scale.spacingX(), 0, width() - 1);
        double row = Numbers.clamp(z / scale.spacingZ(), 0, depth() - 1);
        int left = (int) column;
        int top = (int) row;
        double u = column - left;
        double v = row - top;
        double near = get(left, top);
        double far = get(left + 1, top + 1);
        double corner = u >= v ? get(left + 1, top) : get(left, top + 1);
        return (near + Math.max(u, v) * (corner - near) + Math.min(u, v) * (far - corner)) * scale.stretch();
    }

    /**
     * Returns the unit normal at a point. It is taken from the heights one sample to either side, so it varies smoothly
     * across the triangles.
     */
    public Vector3d normalAt(double x, double z) {
        Bounds box = bounds();
        double atX = Numbers.clamp(x, 0, box.maxX());
        double atZ = Numbers.clamp(z, 0, box.maxZ());
        double west = Math.max(0, atX - scale.spacingX());
        double east = Math.min(box.maxX(), atX + scale.spacingX());
        double north = Math.max(0, atZ - scale.spacingZ());
        double south = Math.min(box.maxZ(), atZ + scale.spacingZ());
        return new Vector3d(
                        (heightAt(west, atZ) - heightAt(east, atZ)) / (east - west),
                        1,
                        (heightAt(atX, north) - heightAt(atX, south)) / (south - north))
                .normalize();
    }

    /** Returns the angle between the ground and the level, in degrees. */
    public double slopeAt(double x, double z) {
        return Math.toDegrees(Math.acos(Math.min(1, normalAt(x, z).y)));
    }

    /**
     * Returns where a ray first meets the surface from either side, in multiples of its direction, or infinity if it
     * misses.
     */
    public double intersect(Vector3dc origin, Vector3dc direction) {
        return new RayCast(this, null, origin, direction).distance();
    }
}
