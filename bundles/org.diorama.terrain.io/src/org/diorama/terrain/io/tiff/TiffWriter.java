package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.terrain.io.codec.RawHeights;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.Epsg;
import org.diorama.terrain.io.geo.SystemText;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.SampleType;
import org.joml.Matrix3x2d;

/** Writes heights in metres as an uncompressed float GeoTIFF, in which NaN is a void. */
public final class TiffWriter {
    private static final int HEADER_BYTES = 8;
    private static final int ENTRY_BYTES = 12;
    private static final String IN_METRES =
            "<GDALMetadata><Item name=\"UNITTYPE\" sample=\"0\" role=\"unittype\">metre</Item></GDALMetadata>";

    private record Tag(int id, int type, double... values) {
        static Tag of(int id, String text) {
            return new Tag(
                    id,
                    TiffTags.TEXT,
                    (text + "\0")
                            .chars()
                            .map(c -> c < 128 ? c : '?')
                            .asDoubleStream()
                            .toArray());
        }

        int bytes() {
            return values.length * TiffTags.TYPE_BYTES[type];
        }

        void putValues(ByteBuffer into) {
            for (double value : values) {
                switch (type) {
                    case TiffTags.TEXT -> into.put((byte) value);
                    case TiffTags.SHORT -> into.putChar((char) value);
                    case TiffTags.LONG -> into.putInt((int) value);
                    default -> into.putDouble(value);
                }
            }
        }
    }

    private TiffWriter() {}

    public static void write(Grid grid, Georeference place, OutputStream out, Progress progress) throws IOException {
        int directory = HEADER_BYTES + grid.samples().length * Float.BYTES;
        out.write(buffer(HEADER_BYTES)
                .put(new byte[] {'I', 'I'})
                .putChar((char) TiffTags.CLASSIC_MAGIC)
                .putInt(directory)
                .array());
        RawHeights.write(grid, SampleType.F32LE, grid.extremes(), out, progress);
        List<Tag> tags = tags(grid, place);
        ByteBuffer table = buffer(Short.BYTES + tags.size() * ENTRY_BYTES + Integer.BYTES);
        ByteBuffer longValues =
                buffer(tags.stream().mapToInt(tag -> tag.bytes() + 1).sum());
        table.putChar((char) tags.size());
        for (Tag tag : tags) {
            int end = table.position() + ENTRY_BYTES;
            table.putChar((char) tag.id).putChar((char) tag.type).putInt(tag.values.length);
            if (tag.bytes() > Integer.BYTES) {
                table.putInt(directory + table.capacity() + longValues.position());
            }
            tag.putValues(tag.bytes() > Integer.BYTES ? longValues : table);
            table.position(end);
            longValues.position(longValues.position() + longValues.position() % 2); // Values start at even offsets.
        }
        out.write(table.array());
        out.write(longValues.array(), 0, longValues.position());
    }

    private static List<Tag> tags(Grid grid, Georeference place) {
        double rowBytes = grid.width() * Float.BYTES;
        double[] offsets = IntStream.range(0, grid.depth())
                .mapToDouble(y -> HEADER_BYTES + y * rowBytes)
                .toArray();
        double[] lengths =
                IntStream.range(0, grid.depth()).mapToDouble(y -> rowBytes).toArray();
        List<Tag> tags = new ArrayList<>(List.of(
                new Tag(TiffTags.WIDTH, TiffTags.LONG, grid.width()),
                new Tag(TiffTags.HEIGHT, TiffTags.LONG, grid.depth()),
                new Tag(TiffTags.BITS_PER_SAMPLE, TiffTags.SHORT, Float.SIZE),
                new Tag(TiffTags.COMPRESSION, TiffTags.SHORT, TiffSamples.UNCOMPRESSED),
                new Tag(TiffTags.PHOTOMETRIC, TiffTags.SHORT, 1),
                new Tag(TiffTags.STRIP_OFFSETS, TiffTags.LONG, offsets),
                new Tag(TiffTags.SAMPLES_PER_PIXEL, TiffTags.SHORT, 1),
                new Tag(TiffTags.ROWS_PER_STRIP, TiffTags.SHORT, 1),
                new Tag(TiffTags.STRIP_BYTE_COUNTS, TiffTags.LONG, lengths),
                new Tag(TiffTags.SAMPLE_FORMAT, TiffTags.SHORT, TiffSamples.FLOAT),
                // Declaring voids tells a reader that a height such as -9999 is real.
                Tag.of(TiffTags.GDAL_NO_DATA, "nan")));
        tags.addAll(transform(place.cellsToMap()));
        tags.addAll(system(CoordinateSystem.parse(place.system())));
        tags.sort(Comparator.comparingInt(Tag::id));
        return tags;
    }

    private static List<Tag> transform(Matrix3x2d m) {
        if (m.m01 == 0 && m.m10 == 0 && m.m00 > 0 && m.m11 < 0) {
            return List.of(
                    new Tag(TiffTags.PIXEL_SCALE, TiffTags.DOUBLE, m.m00, -m.m11, 0),
                    new Tag(TiffTags.TIE_POINTS, TiffTags.DOUBLE, 0, 0, 0, m.m20, m.m21, 0));
        }
        double[] rows = {m.m00, m.m10, 0, m.m20, m.m01, m.m11, 0, m.m21, 0, 0, 0, 0, 0, 0, 0, 1};
        return List.of(new Tag(TiffTags.TRANSFORMATION, TiffTags.DOUBLE, rows));
    }

    /** Returns the tags that give a system by its code, or else as well-known text, which GDAL and ArcGIS read. */
    private static List<Tag> system(CoordinateSystem system) {
        if (system.kind == CoordinateSystem.Kind.UNSTATED) {
            return List.of(keys(GeoKeys.LINEAR_UNIT, 0, 1, GeoKeys.METRE));
        }
        List<Tag> tags = new ArrayList<>(List.of(Tag.of(TiffTags.GDAL_METADATA, IN_METRES)));
        int code = SystemText.code(system);
        boolean angles = system.kind == CoordinateSystem.Kind.ANGLES;
        int model = code == 0 ? GeoKeys.USER_DEFINED : angles ? GeoKeys.GEOGRAPHIC : GeoKeys.PROJECTED;
        DoubleStream.Builder keys = DoubleStream.builder();
        IntStream.of(GeoKeys.MODEL_TYPE, 0, 1, model, GeoKeys.RASTER_TYPE, 0, 1, 1)
                .forEach(keys::add);
        if (code != 0) {
            IntStream.of(angles ? GeoKeys.GEOGRAPHIC_SYSTEM : GeoKeys.PROJECTED_SYSTEM, 0, 1, code)
                    .forEach(keys::add);
        }
        if (Epsg.system(code).isEmpty()) {
            Tag text = Tag.of(
                    TiffTags.GEO_TEXTS,
                    GeoKeys.WKT_FOLLOWS + SystemText.wkt(system).replace('|', ' ') + "|");
            IntStream.of(GeoKeys.PROJECTED_NAME, TiffTags.GEO_TEXTS, text.values.length - 1, 0)
                    .forEach(keys::add);
            tags.add(text);
        }
        tags.add(keys(keys.build().toArray()));
        return tags;
    }

    /** Returns the directory of keys. Each has four numbers: its id, its tag or 0, a count, and a value or an index. */
    private static Tag keys(double... entries) {
        DoubleStream head = DoubleStream.of(1, 1, 0, entries.length / 4);
        return new Tag(
                TiffTags.GEO_KEYS,
                TiffTags.SHORT,
                DoubleStream.concat(head, DoubleStream.of(entries)).toArray());
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
