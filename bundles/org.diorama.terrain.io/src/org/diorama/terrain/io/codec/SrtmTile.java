package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.geo.Datum;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Spacing;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix2d;
import org.joml.Matrix3x2d;

/** Reads an SRTM .hgt file: one degree square of big-endian metres, named after its south-west corner. */
public final class SrtmTile {
    private static final Pattern CORNER = Pattern.compile("(?i)([NS])(\\d\\d)_?([EW])(\\d{3})");

    private SrtmTile() {}

    /** @param name the names that may give the tile's corner: its own, and that of an archive around it */
    public static DecodedGrid read(Path file, String name, @Nullable Region wanted, Progress progress)
            throws IOException {
        try (BinaryFile source = new BinaryFile(file)) {
            DecodedGrid decoded = BandLayout.plain(
                            size(file, source.length()),
                            new NumberType(NumberType.Kind.SIGNED, 2),
                            ByteOrder.BIG_ENDIAN)
                    .read(source, wanted, progress);
            decoded.mayBeStretched = false;
            place(decoded, name);
            return decoded;
        }
    }

    private static GridSize size(Path file, long length) throws InputException {
        long side = Math.round(Math.sqrt(length / 2.0));
        if (length == 1801L * 3601 * 2) {
            return new GridSize(1801, 3601); // One-second tiles beyond 50 degrees drop every other column.
        } else if (side * side * 2 != length) {
            throw new InputException(
                    file,
                    "its " + Numbers.count(length) + " bytes are no square of 16-bit heights, so it may be cut short."
                            + " An SRTM tile has 2,884,802 or 25,934,402");
        }
        return Windows.checkedRaster(file, side, side);
    }

    private static void place(DecodedGrid decoded, String name) {
        GridSize size = decoded.whole;
        if (size.depth() != 1201 && size.depth() != 3601) {
            decoded.notes.add("An SRTM tile has 1,201 or 3,601 rows, so this one may be cut short.");
        }
        Matcher corner = CORNER.matcher(name);
        double across = 1.0 / (size.width() - 1);
        double down = 1.0 / (size.depth() - 1);
        if (corner.find()) {
            int south = Integer.parseInt(corner.group(2)) * (corner.group(1).equalsIgnoreCase("S") ? -1 : 1);
            int west = Integer.parseInt(corner.group(4)) * (corner.group(3).equalsIgnoreCase("W") ? -1 : 1);
            // Samples lie on the tile's edges, so its cells reach half a step beyond them.
            decoded.transform = new Matrix3x2d(across, 0, 0, -down, west, south + 1).translate(-0.5, -0.5);
            decoded.system = Datum.WGS84.degrees();
        } else {
            Matrix2d degree = Datum.WGS84.degrees().toGround(0);
            decoded.spacing = new Spacing(across * degree.m00, down * degree.m11);
            decoded.notes.add(
                    "The name gives no position, as N44W072.hgt would, so the spacing is that at the equator.");
        }
    }
}
