package org.diorama.terrain.source;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;

/**
 * All that a layer's effect may depend on. It notes what is asked for, so the effect is worked out again exactly when
 * one of those things has changed. It is for one thread, and no piece may keep it.
 */
public final class LayerInput {
    /** What an effect has read of the layers below. */
    record Reads(BitSet tiles, Optional<List<?>> waters, Bounds area, List<Route> routes) {
        boolean holdFor(TerrainSettings below, int[] changedTiles) {
            return waters.stream().allMatch(read -> read.equals(watersOf(below)))
                    && routes.equals(routesIn(area, below))
                    && IntStream.of(changedTiles).noneMatch(tiles::get);
        }
    }

    private final Layer layer;
    private final TerrainSource source;
    private final HeightField ground;
    private final TerrainSettings below;
    private final BitSet tiles = new BitSet();
    private boolean readWater;
    private Bounds routesArea = Bounds.EMPTY;

    /** @param below the source's settings, with the landmarks of the layers below */
    LayerInput(Layer layer, TerrainSource source, HeightField ground, TerrainSettings below) {
        this.layer = layer;
        this.source = source;
        this.ground = ground;
        this.below = below;
    }

    public Layer layer() {
        return layer;
    }

    public <T> T get(Parameter<T> parameter) {
        return layer.values().get(parameter);
    }

    public TerrainGrid grid() {
        return source.grid();
    }

    /** Returns the layer's own map of one of its stored channels. */
    public <T extends Tile, M extends TiledMap<T>> M map(Channel<T, M> channel) {
        return channel.cast(source.map(new StoredMap(layer.id(), channel)));
    }

    /** Returns the height in metres that the layers below give a sample. */
    public double sample(int x, int y) {
        note(x, y);
        return ground.get(x, y) * ground.scale().stretch();
    }

    /** Returns the height that the layers below give a place, all in metres. */
    public double heightAt(double x, double z) {
        int column = Numbers.clamp((int) (x / ground.scale().spacingX()), 0, ground.width());
        int row = Numbers.clamp((int) (z / ground.scale().spacingZ()), 0, ground.depth());
        for (int corner = 0; corner < 4; corner++) {
            note(column + corner % 2, row + corner / 2);
        }
        return ground.heightAt(x, z);
    }

    /** Returns the level of the water planes and of the water of the layers below, or negative infinity. */
    public double waterLevelAt(double x, double z) {
        readWater = true;
        return below.waterLevelAt(x, z);
    }

    /** Returns the routes of the layers below that may reach into an area, at whatever height. */
    public List<Route> routes(Bounds area) {
        routesArea = routesArea.union(area);
        return routesIn(area, below);
    }

    Reads reads() {
        return new Reads(
                tiles,
                readWater ? Optional.of(watersOf(below)) : Optional.empty(),
                routesArea,
                routesIn(routesArea, below));
    }

    private static List<?> watersOf(TerrainSettings below) {
        return List.of(below.waters(), below.landmarks().sheets());
    }

    private static List<Route> routesIn(Bounds area, TerrainSettings below) {
        if (area.isEmpty()) {
            return List.of();
        }
        double high = Double.MAX_VALUE;
        Bounds column = new Bounds(area.minX(), -high, area.minZ(), area.maxX(), high, area.maxZ());
        return below.landmarks().routes().stream()
                .filter(route -> route.course().bounds().meets(column))
                .toList();
    }

    private void note(int x, int y) {
        tiles.set(ground.tiling()
                .indexAt(Numbers.clamp(x, 0, ground.width() - 1), Numbers.clamp(y, 0, ground.depth() - 1)));
    }
}
