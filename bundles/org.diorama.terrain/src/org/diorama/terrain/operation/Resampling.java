package org.diorama.terrain.operation;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.StampImage;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/**
 * Carries maps over to another grid, each as its channel prescribes. Sample (x, y) of the new grid lies at
 * (left + x * stepX, top + y * stepY) of the old one.
 */
public record Resampling(TerrainGrid grid, double left, double top, double stepX, double stepY) {
    /** Returns the resampling that leaves the corners of the old samples where they are. */
    private static Resampling stretching(Tiling old, TerrainGrid grid) {
        Tiling samples = grid.samples();
        return new Resampling(
                grid, 0, 0, (old.width() - 1.0) / (samples.width() - 1), (old.depth() - 1.0) / (samples.depth() - 1));
    }

    /** Returns the resampling to another number of samples that keeps the size in metres. */
    private static Resampling resizing(TerrainGrid old, Tiling samples) {
        GridScale scale = new GridScale(
                old.scale().spacingX() * ((old.samples().width() - 1.0) / (samples.width() - 1)),
                old.scale().spacingZ() * ((old.samples().depth() - 1.0) / (samples.depth() - 1)),
                old.scale().stretch());
        return stretching(old.samples(), new TerrainGrid(samples, scale, old.block()));
    }

    /** Returns the same ground with another number of samples. It is the very source if that number is the same. */
    public static TerrainSource resize(TerrainSource source, Tiling samples, Progress progress) {
        return samples.equals(source.grid().samples())
                ? source
                : resizing(source.grid(), samples).apply(source, progress);
    }

    /** Resizes a finished terrain, which then has no shadows. It is the very terrain if the size is the same. */
    public static Terrain resize(Terrain terrain, int width, int depth, Progress progress) {
        Composition flat = Composition.flattened(terrain);
        return flat.withSourceKeepingShadows(resize(flat.source(), new Tiling(width, depth), progress))
                .terrain();
    }

    /** Resizes a height field, interpolating where it enlarges and averaging where it shrinks. */
    public static HeightField resize(HeightField old, int width, int depth, Progress progress) {
        TerrainGrid from = new TerrainGrid(old.tiling(), old.scale(), 1);
        return resizing(from, new Tiling(width, depth)).map(Channel.HEIGHTS, old, from, progress);
    }

    /** Returns an image that is small enough for a layer to keep. */
    public static StampImage asStamp(HeightField greys, Progress progress) {
        Tiling size =
                PreviewScale.fitting(greys.tiling(), StampImage.LONGEST_SIDE).shrink(greys.tiling());
        return new StampImage(resize(greys, size.width(), size.depth(), progress));
    }

    /**
     * Returns the source whose ground has become heights of any size and scale, over which its other maps are
     * stretched.
     */
    public static TerrainSource withSculpted(TerrainSource source, HeightField heights) {
        TerrainGrid old = source.grid();
        TerrainGrid grid = new TerrainGrid(heights.tiling(), heights.scale(), old.block());
        StoredMap sculpted = new StoredMap(
                Worksite.layerFor(Channel.HEIGHTS, source, "").map(Layer::id).orElse(""), Channel.HEIGHTS);
        Resampling stretch = stretching(old.samples(), grid);
        GroundMove move = stretch.move(old, 1);
        TerrainSource emptied = TerrainSource.of(
                stretch.apply(source.settings(), move),
                source.layers().stream().map(layer -> layer.moved(move)).toList(),
                key -> key.equals(sculpted)
                        ? Channel.HEIGHTS.blank(grid)
                        : stretch.map(key.channel(), source.map(key), old, Progress.NONE));
        return Worksite.of(Composition.of(emptied)).sculpt(ground -> heights);
    }

    /**
     * Returns the source with the heights of an imported terrain. One that has a place or voids brings both along. A
     * plain height map keeps the source's, so that ground can be taken to another program and back.
     */
    public static TerrainSource withHeightsOf(TerrainSource source, Terrain imported) {
        TerrainSource next = withSculpted(source, imported.heights());
        Optional<Georeference> place = imported.settings().place();
        return place.isEmpty() && !imported.hasVoids()
                ? next
                : next.withSettings(next.settings().withPlace(place)).withVoids(imported.voids());
    }

    /** Returns how places in metres move from an old grid to the new one. */
    private GroundMove move(TerrainGrid old, double up) {
        GridScale from = old.scale();
        return new GroundMove(
                left * from.spacingX(),
                top * from.spacingZ(),
                growth(from.spacingX() * stepX, grid.scale().spacingX()),
                growth(from.spacingZ() * stepY, grid.scale().spacingZ()),
                up);
    }

    /** Returns the ratio of two lengths, and exactly 1 if only rounding tells them apart. */
    private static double growth(double before, double after) {
        return Math.abs(after - before) < 1e-12 * before ? 1 : after / before;
    }

    /** Moves settings to the new grid. The place on the globe and the overlay stay with their ground. */
    private TerrainSettings apply(TerrainSettings old, GroundMove move) {
        TerrainSettings moved = old.withGrid(grid)
                .withPlace(old.place()
                        .map(place -> Georeference.of(
                                place.system(),
                                place.toMap().translate(left, top).scale(stepX, stepY))));
        Overlay overlay = old.overlay();
        if (overlay.file().isEmpty()) {
            return moved;
        }
        return moved.withOverlay(new Overlay(overlay.image(), overlay.frame().moved(move), overlay.opacity()));
    }

    /** Moves a source to the new grid, with all the maps that its layers store. */
    TerrainSource apply(TerrainSource source, Progress progress) {
        List<StoredMap> keys = source.storedMaps();
        GroundMove move = move(
                source.grid(), grid.scale().stretch() / source.grid().scale().stretch());
        List<Layer> layers =
                source.layers().stream().map(layer -> layer.moved(move)).toList();
        return TerrainSource.of(apply(source.settings(), move), layers, key -> {
            Progress share = progress.share(keys.indexOf(key), keys.size());
            return map(key.channel(), source.map(key), source.grid(), share);
        });
    }

    private <T extends Tile, M extends TiledMap<T>> M map(
            Channel<T, M> channel, TiledMap<?> old, TerrainGrid from, Progress progress) {
        int block = channel.block(grid);
        if (from.samples().equals(grid.samples()) && block == channel.block(from)) {
            return channel.mapReusing(old, grid, old.tiles());
        }
        Tiling tiling = channel.tiling(grid);
        return channel.map(grid, Parallel.map(tiling.count(), progress, index -> {
            Region place = tiling.region(index);
            int[] bits = new int[place.area()];
            for (int y = place.y0(); y < place.y1(); y++) {
                for (int x = place.x0(); x < place.x1(); x++) {
                    // A value on an edge stands for no area across it, so that the edge stays where it is.
                    bits[place.offset(x, y)] = channel.sample(
                            old,
                            left + (x * block + block / 2) * stepX,
                            top + (y * block + block / 2) * stepY,
                            x == 0 || x == tiling.width() - 1 ? 0 : block * stepX,
                            y == 0 || y == tiling.depth() - 1 ? 0 : block * stepY);
                }
            }
            return channel.codec().tile(place, bits);
        }));
    }

    /** Builds a height field from a function that gives the stored height of a sample, on several threads at once. */
    public static HeightField compute(Tiling tiling, GridScale scale, Progress progress, DoubleBinaryOperator height) {
        return HeightField.ofTiles(tiling, scale, Parallel.map(tiling.count(), progress, index -> {
            Region region = tiling.region(index);
            float[] values = new float[region.area()];
            for (int y = region.y0(); y < region.y1(); y++) {
                for (int x = region.x0(); x < region.x1(); x++) {
                    values[region.offset(x, y)] = (float) height.applyAsDouble(x, y);
                }
            }
            return new HeightTile(region.width(), values);
        }));
    }
}
