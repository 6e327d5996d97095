package org.diorama.render.internal.terrain;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedMap;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TileCodec;
import org.diorama.runtime.terrain.TiledMap;

/**
 * One of the maps that a page holds. Shaders read it from the sampler that bears the
 * channel's name followed by "Pages".
 *
 * @param channel what the map is made from
 * @param reach how many texels away a changed sample is felt
 */
record PageMap(Channel<?, ?> channel, String uniform, Format format, int reach) {
    /** The slopes are no channel of their own: they are derived from the heights as pages are written. */
    static final PageMap SLOPES = new PageMap(Channel.HEIGHTS, "slopePages", Format.HALF_PAIR, 1);

    /** The maps that every terrain has. */
    static final List<PageMap> ALL = Stream.concat(Channel.DENSE.stream().map(PageMap::of), Stream.of(SLOPES))
            .toList();

    private static final int FAR = 1 << 20;

    /** Returns the maps that a terrain needs. */
    static List<PageMap> allOf(Terrain terrain) {
        Stream<PageMap> sparse = Stream.<Channel<?, ?>>of(Channel.HOLES, Channel.TINTS)
                .filter(channel -> !channel.isBlank(terrain.map(channel)))
                .map(PageMap::of);
        return Stream.concat(ALL.stream(), sparse).toList();
    }

    static PageMap of(Channel<?, ?> channel) {
        Format format = channel.codec() == TileCodec.FLOATS ? Format.FLOAT : Format.BITS;
        return new PageMap(channel, channel.name() + "Pages", format, 0);
    }

    /** Returns the samples at which two terrains of one size may differ. Those at an edge stand for all beyond it. */
    List<Region> changes(Terrain before, Terrain now) {
        int block = channel.block(now.grid());
        if (block != channel.block(before.grid())
                || this == SLOPES && !before.grid().scale().equals(now.grid().scale())) {
            return List.of(new Region(-FAR, -FAR, FAR, FAR));
        }
        TiledMap<?> map = now.map(channel);
        return IntStream.of(map.changedSince(before.map(channel)))
                .mapToObj(map.tiling()::region)
                .map(tile -> new Region(
                                tile.x0() == 0 ? -FAR : tile.x0() * block,
                                tile.y0() == 0 ? -FAR : tile.y0() * block,
                                tile.x1() == map.width() ? FAR : tile.x1() * block,
                                tile.y1() == map.depth() ? FAR : tile.y1() * block)
                        .grown(block / 2))
                .toList();
    }

    /** Appends some of a page's texels, row by row. */
    void write(Terrain terrain, Page page, Region texels, ByteBuffer out) {
        TiledMap<?> map = terrain.map(channel);
        int block = channel.block(terrain.grid());
        if (this == SLOPES) {
            SlopeTexels.put(terrain.heights(), page, texels, out.asFloatBuffer());
        } else if (map instanceof HeightField floats) {
            putFloats(floats, page, texels, out.asFloatBuffer());
        } else if (block == 1) {
            putPacked((PackedMap) map, page, texels, out.asIntBuffer());
        } else {
            putResampled((PackedMap) map, block, page, texels, out.asIntBuffer());
        }
        out.position(out.position() + (this == SLOPES ? 2 : 1) * Float.BYTES * texels.area());
    }

    private static void putFloats(HeightField map, Page page, Region texels, FloatBuffer out) {
        float[] values = new float[texels.width()];
        for (int row = texels.y0(); row < texels.y1(); row++) {
            map.readRow(page.sampleX(texels.x0()), page.sampleY(row), 1 << page.level(), values.length, values);
            out.put(values);
        }
    }

    private static void putPacked(PackedMap map, Page page, Region texels, IntBuffer out) {
        int[] values = new int[texels.width()];
        for (int row = texels.y0(); row < texels.y1(); row++) {
            map.readRow(page.sampleX(texels.x0()), page.sampleY(row), 1 << page.level(), values.length, values);
            out.put(values);
        }
    }

    /** Gives a coarse map a value at every sample, so that shaders need not know its block size. */
    private void putResampled(PackedMap map, int block, Page page, Region texels, IntBuffer out) {
        for (int row = texels.y0(); row < texels.y1(); row++) {
            for (int column = texels.x0(); column < texels.x1(); column++) {
                int x = page.sampleX(column);
                int y = page.sampleY(row);
                int own = map.get(x / block, y / block);
                boolean isUniform = own == map.get((x - 1) / block, (y - 1) / block)
                        && own == map.get((x + 1) / block, (y - 1) / block)
                        && own == map.get((x - 1) / block, (y + 1) / block)
                        && own == map.get((x + 1) / block, (y + 1) / block);
                out.put(isUniform ? own : channel.sample(map, x, y, 0, 0));
            }
        }
    }
}
