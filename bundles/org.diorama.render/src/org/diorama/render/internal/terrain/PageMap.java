package org.diorama.render.internal.terrain;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.render.internal.gl.Texture.Format;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedMap;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;

/** The maps that a page holds: what each is made from, and how. */
enum PageMap {
    HEIGHTS("heightPages", Format.FLOAT, 0),
    SLOPES("slopePages", Format.HALF_PAIR, 1),
    TEXELS("texelPages", Format.BITS, 0),
    OCCLUSION("occlusionPages", Format.BITS, 0);

    private static final int FAR = 1 << 20;
    /** Keeps a slope within a half float. */
    private static final float STEEPEST = 1e4f;

    final String uniform;
    final Format format;
    /** How many texels away a changed sample is felt. */
    final int reach;

    PageMap(String uniform, Format format, int reach) {
        this.uniform = uniform;
        this.format = format;
        this.reach = reach;
    }

    /** The samples at which two terrains of one size may differ. Those at an edge stand for all beyond it. */
    List<Region> changes(Terrain before, Terrain now) {
        boolean everywhere = this == SLOPES
                ? !before.heights().scale().equals(now.heights().scale())
                : this == TEXELS && before.textures().block() != now.textures().block();
        if (everywhere) {
            return List.of(new Region(-FAR, -FAR, FAR, FAR));
        }
        return switch (this) {
            case HEIGHTS, SLOPES -> changes(before.heights(), now.heights(), 1);
            case TEXELS ->
                changes(before.textures(), now.textures(), now.textures().block());
            case OCCLUSION -> changes(before.occlusion(), now.occlusion(), 1);
        };
    }

    private static <T extends Tile> List<Region> changes(TiledMap<T> before, TiledMap<T> now, int block) {
        return IntStream.of(now.changedSince(before))
                .mapToObj(now.tiling()::region)
                .map(tile -> new Region(
                                tile.x0() == 0 ? -FAR : tile.x0() * block,
                                tile.y0() == 0 ? -FAR : tile.y0() * block,
                                tile.x1() == now.width() ? FAR : tile.x1() * block,
                                tile.y1() == now.depth() ? FAR : tile.y1() * block)
                        .grown(block / 2))
                .toList();
    }

    /** Appends some of a page's texels, row by row. */
    void write(Terrain terrain, Page page, Region texels, ByteBuffer out) {
        switch (this) {
            case HEIGHTS -> putHeights(terrain.heights(), page, texels, out.asFloatBuffer());
            case SLOPES -> putSlopes(terrain.heights(), page, texels, out.asFloatBuffer());
            case TEXELS -> putBlends(terrain.textures(), page, texels, out.asIntBuffer());
            case OCCLUSION -> putValues(terrain.occlusion(), page, texels, out.asIntBuffer());
        }
        out.position(out.position() + (this == SLOPES ? 2 : 1) * Float.BYTES * texels.area());
    }

    private static void putHeights(HeightField field, Page page, Region texels, FloatBuffer out) {
        float[] heights = new float[texels.width()];
        for (int row = texels.y0(); row < texels.y1(); row++) {
            field.readRow(page.sampleX(texels.x0()), page.sampleY(row), 1 << page.level(), heights.length, heights);
            out.put(heights);
        }
    }

    private static void putSlopes(HeightField field, Page page, Region texels, FloatBuffer out) {
        int step = 1 << page.level();
        int count = texels.width();
        int left = page.sampleX(texels.x0());
        float perX =
                (float) (field.scale().stretch() / (2 * step * field.scale().spacingX()));
        float perZ =
                (float) (field.scale().stretch() / (2 * step * field.scale().spacingZ()));
        float[][] rows = new float[3][count + 2];
        float[] slopes = new float[2 * count];
        for (int row = -2; row < texels.depth(); row++) {
            int y = page.sampleY(texels.y0() + row);
            float[] below = rows[(row + 2) % 3];
            field.readRow(left - step, y + step, step, count + 2, below);
            if (row < 0) {
                continue;
            }
            putDifferences(rows[row % 3], rows[(row + 1) % 3], below, perX, perZ, slopes);
            boolean isEdgeRow = y < step || y + step >= field.depth();
            int first = 0;
            for (; first < count && (isEdgeRow || left + first * step < step); first++) {
                putEdgeSlopes(field, left + first * step, y, step, slopes, 2 * first);
            }
            for (int last = count - 1; last >= first && left + last * step + step >= field.width(); last--) {
                putEdgeSlopes(field, left + last * step, y, step, slopes, 2 * last);
            }
            out.put(slopes);
        }
    }

    /** The rows of heights have one more at each end than there are pairs of slopes. */
    private static void putDifferences(
            float[] above, float[] middle, float[] below, float perX, float perZ, float[] slopes) {
        for (int i = 0; i < middle.length - 2; i++) {
            slopes[2 * i] = limited((middle[i + 2] - middle[i]) * perX);
            slopes[2 * i + 1] = limited((below[i + 1] - above[i + 1]) * perZ);
        }
    }

    private static float limited(float slope) {
        return Math.abs(slope) <= STEEPEST ? slope : Math.copySign(STEEPEST, slope);
    }

    /** Central differences become one-sided at the terrain's edge. */
    private static void putEdgeSlopes(HeightField field, int x, int y, int step, float[] slopes, int at) {
        GridScale scale = field.scale();
        int west = Numbers.clamp(x - step, 0, field.width() - 2);
        int east = Numbers.clamp(x + step, 1, field.width() - 1);
        int north = Numbers.clamp(y - step, 0, field.depth() - 2);
        int south = Numbers.clamp(y + step, 1, field.depth() - 1);
        double alongX = (field.get(east, y) - field.get(west, y)) / ((east - west) * scale.spacingX());
        double alongZ = (field.get(x, south) - field.get(x, north)) / ((south - north) * scale.spacingZ());
        slopes[at] = limited((float) (alongX * scale.stretch()));
        slopes[at + 1] = limited((float) (alongZ * scale.stretch()));
    }

    private static void putValues(PackedMap map, Page page, Region texels, IntBuffer out) {
        int[] values = new int[texels.width()];
        for (int row = texels.y0(); row < texels.y1(); row++) {
            map.readRow(page.sampleX(texels.x0()), page.sampleY(row), 1 << page.level(), values.length, values);
            out.put(values);
        }
    }

    private static void putBlends(TextureMap map, Page page, Region texels, IntBuffer out) {
        if (map.block() == 1) {
            putValues(map, page, texels, out);
            return;
        }
        float[] weights = new float[Template.MAX_COUNT];
        for (int row = texels.y0(); row < texels.y1(); row++) {
            for (int column = texels.x0(); column < texels.x1(); column++) {
                out.put(texel(map, page.sampleX(column), page.sampleY(row), weights));
            }
        }
    }

    /** The blend at one sample, so that shaders need not know the map's block size. */
    private static int texel(TextureMap map, int x, int y, float[] weights) {
        int own = map.atSample(x, y);
        if (own == map.atSample(x - 1, y - 1)
                && own == map.atSample(x + 1, y - 1)
                && own == map.atSample(x - 1, y + 1)
                && own == map.atSample(x + 1, y + 1)) {
            return own;
        }
        Arrays.fill(weights, 0);
        map.addBlendAt(x, y, weights);
        return Texel.of(weights);
    }
}
