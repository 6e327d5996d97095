package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.ZipEntries;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.joml.Matrix3x2d;

/** Reads an SRTM .hgt file: one degree square of big-endian metres, named after its south-west corner. */
public final class SrtmTile {
    private static final Pattern CORNER = Pattern.compile("(?i)([NS])(\\d\\d)_?[EW]\\d{3}");

    private SrtmTile() {}

    public static DecodedGrid read(Path file) throws IOException {
        return decode(size(file, Files.size(file)), BinaryFile.readAll(file), String.valueOf(file.getFileName()));
    }

    public static DecodedGrid readZipped(Path file) throws IOException {
        try (ZipFile zip = ZipEntries.open(file)) {
            List<? extends ZipEntry> tiles = zip.stream()
                    .filter(entry -> entry.getName().toLowerCase(Locale.ROOT).matches("(.*/)?[^./][^/]*\\.hgt"))
                    .toList();
            if (tiles.size() != 1) {
                throw new InputException(file, "it holds " + tiles.size() + " .hgt tiles, and one is expected");
            }
            ZipEntry tile = tiles.get(0);
            GridSize size = size(file, tile.getSize());
            return decode(size, ZipEntries.read(file, zip, tile), tile.getName() + " " + file.getFileName());
        }
    }

    private static GridSize size(Path file, long length) throws InputException {
        long side = Math.round(Math.sqrt(length / 2.0));
        if (length == 1801L * 3601 * 2) {
            return Grid.checkedSize(file, 1801, 3601); // One-second tiles beyond 50 degrees drop every other column.
        } else if (side * side * 2 != length) {
            throw new InputException(
                    file,
                    "its " + Numbers.count(length) + " bytes are no square of 16-bit heights, so it may be cut short."
                            + " An SRTM tile has 2,884,802 or 25,934,402");
        }
        return Grid.checkedSize(file, side, side);
    }

    private static DecodedGrid decode(GridSize size, byte[] content, String name) {
        DecodedGrid decoded = new DecodedGrid(Grid.of(size));
        decoded.measured = true;
        ShortBuffer heights = ByteBuffer.wrap(content).asShortBuffer();
        for (int i = 0; i < heights.limit(); i++) {
            decoded.grid.samples()[i] = heights.get(i);
        }
        if (size.depth() != 1201 && size.depth() != 3601) {
            decoded.notes.add("An SRTM tile has 1,201 or 3,601 rows, so this one may be cut short.");
        }
        double south = -0.5;
        Matcher corner = CORNER.matcher(name);
        if (corner.find()) {
            south = Integer.parseInt(corner.group(2)) * (corner.group(1).equalsIgnoreCase("S") ? -1 : 1);
        } else {
            decoded.notes.add(
                    "The name gives no position, as N44W072.hgt would, so the spacing is that at the equator.");
        }
        // Samples lie on the tile's edges, so its cells reach half a step beyond them.
        decoded.transform = new Matrix3x2d(1.0 / (size.width() - 1), 0, 0, -1.0 / (size.depth() - 1), 0, south + 1)
                .translate(-0.5, -0.5);
        decoded.system = CoordinateSystem.of(CoordinateSystem.Kind.ANGLES, CoordinateSystem.DEGREE);
        return decoded;
    }
}
