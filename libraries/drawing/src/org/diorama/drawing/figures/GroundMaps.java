package org.diorama.drawing.figures;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.drawing.files.Shelf;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.diorama.runtime.level.Json;
import org.diorama.runtime.shading.StripTable;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.PackedMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Matrix3x2d;
import org.joml.Vector4dc;

/** What terrain_surface.glsl reads of a terrain: its maps, its templates, its roads and its overlay. */
final class GroundMaps {
    /** A larger terrain is drawn from every second sample, or fourth. */
    private static final int MOST_HEIGHTS = 8193;

    private static final int MOST_OTHER_TEXELS = 4097;
    private static final Texels CLEAR = Texels.plain(0, 0, 0, 0);

    private final Terrain terrain;
    private final Values heights;
    private final Values values = new Values();
    private final Set<String> defines = new HashSet<>();

    /** @param node the terrain's entry in level.json */
    GroundMaps(Terrain terrain, Json node, Shelf shelf) throws InputException {
        this.terrain = terrain;
        List<Path> file = List.of(node.path("terrain"));
        heights = shelf.get(Values.class, file, "heights", this::readHeights);
        values.setAll(heights)
                .setAll(shelf.get(Values.class, file, "maps", this::readMaps))
                .setAll(GroundImages.templates(terrain.templates(), file.get(0), shelf))
                .set("doubleSampling", terrain.settings().doubleSampling());
        Overlay overlay = terrain.settings().overlay();
        Matrix3x2d toImage = overlay.frame().toImage();
        values.set(
                        "overlayImage",
                        overlay.file().isPresent()
                                ? GroundImages.overlay(
                                        GroundImages.inLevel(overlay.file().get(), file.get(0)), shelf)
                                : CLEAR)
                .set("overlayOpacity", overlay.file().isPresent() ? overlay.opacity() : 0)
                .set("overlayAcross", toImage.m00, toImage.m10, toImage.m20)
                .set("overlayDown", toImage.m01, toImage.m11, toImage.m21);
        Map.of("HOLES", "holesPages", "TINTS", "tintsPages", "STRIPS", "stripSegments")
                .forEach((define, map) -> {
                    if (values.has(map)) {
                        defines.add(define);
                    }
                });
        if (Boolean.TRUE.equals(node.members().get("bakedShadows"))) {
            defines.add("BAKED");
        }
    }

    /** Returns the values of heights.glsl. */
    Values heights() {
        return heights;
    }

    Values values() {
        return values;
    }

    Set<String> defines() {
        return defines;
    }

    private Values readHeights() {
        HeightField field = terrain.heights();
        int stride = strideFor(MOST_HEIGHTS);
        int width = texelsFor(field.width(), stride);
        Texels texels =
                new Texels(Texels.Format.FLOAT, width, texelsFor(field.depth(), stride), 0, Texels.Sampling.SMOOTH);
        FloatBuffer numbers = texels.write().asFloatBuffer();
        float[] row = new float[width];
        for (int y = 0; y < texels.height; y++) {
            field.readRow(0, y * stride, stride, width, row);
            numbers.put(row);
        }
        GridScale scale = field.scale();
        return new Values()
                .set("heights", texels)
                .set("heightStride", (double) stride)
                .set("gridScale", scale.spacingX(), scale.stretch(), scale.spacingZ())
                .set("lastSample", field.width() - 1.0, field.depth() - 1.0);
    }

    private Values readMaps() {
        HeightField field = terrain.heights();
        int stride = strideFor(MOST_OTHER_TEXELS);
        int side = texelsFor(Math.max(field.width(), field.depth()), stride);
        Values maps = new Values().set("PAGE_SIDE", (double) side).set("page", 0, 0, 1.0 / stride, 0);
        double stretch = field.scale().stretch();
        maps.set(
                "slopePages",
                page(
                        Texels.Format.HALF_PAIR,
                        side,
                        stride,
                        (x, y) -> half(stretch * field.riseX(x, y, stride))
                                | half(stretch * field.riseZ(x, y, stride)) << Short.SIZE));
        for (Channel<PackedTile, ? extends PackedMap> channel :
                List.of(Channel.TEXTURES, Channel.SHADOWS, Channel.HOLES, Channel.TINTS)) {
            PackedMap map = terrain.map(channel);
            IntBinaryOperator valueAt =
                    channel.block(terrain.grid()) == 1 ? map::get : (x, y) -> channel.sample(map, x, y, 0, 0);
            if (Channel.DENSE.contains(channel) || !channel.isBlank(map)) {
                maps.set(channel.name() + "Pages", page(Texels.Format.BITS, side, stride, valueAt));
            }
        }
        if (!terrain.landmarks().strips().isEmpty()) {
            StripTable strips = StripTable.of(terrain.landmarks().strips());
            Vector4dc grid = strips.grid();
            maps.set("stripSegments", Texels.table(FloatBuffer.wrap(strips.texels())))
                    .set("stripGrid", grid.x(), grid.y(), grid.z(), grid.w());
        }
        return maps;
    }

    /** Makes a square of 32-bit texels. Beyond the terrain it repeats the edge. */
    private Texels page(Texels.Format format, int side, int stride, IntBinaryOperator valueAt) {
        Texels page = new Texels(
                format, side, side, 1, format == Texels.Format.BITS ? Texels.Sampling.EXACT : Texels.Sampling.SMOOTH);
        IntBuffer bits = page.write().asIntBuffer();
        HeightField field = terrain.heights();
        IntStream.range(0, side).parallel().forEach(row -> {
            int y = Math.min(row * stride, field.depth() - 1);
            for (int column = 0; column < side; column++) {
                bits.put(row * side + column, valueAt.applyAsInt(Math.min(column * stride, field.width() - 1), y));
            }
        });
        return page;
    }

    private int strideFor(int mostTexels) {
        int cells = Math.max(terrain.heights().width(), terrain.heights().depth()) - 1;
        return Integer.highestOneBit(2 * ((cells - 1) / (mostTexels - 1)) + 1);
    }

    private static int texelsFor(int samples, int stride) {
        return (samples - 2) / stride + 2;
    }

    /** Returns the 16 bits of a half float. What is too small for one becomes 0. */
    private static int half(double value) {
        int bits = Float.floatToRawIntBits((float) Numbers.clamp(value, -1e4, 1e4));
        return bits >>> 16 & 0x8000 | Math.max(0, ((bits & Integer.MAX_VALUE) >> 13) - (127 - 15 << 10));
    }
}
