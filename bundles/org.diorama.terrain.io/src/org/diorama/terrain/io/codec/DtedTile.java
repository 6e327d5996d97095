package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.geo.Datum;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;

/** Reads a cell of Digital Terrain Elevation Data, MIL-PRF-89020: columns from west to east, each from the south. */
public final class DtedTile {
    private static final int LABEL_BYTES = 80;
    private static final int HEADER_BYTES = 3428;
    private static final int DATUM_AT = 224;
    private static final int COLUMN_MARK = 0xaa;
    private static final int COLUMN_HEAD = 8;
    private static final double TENTHS_OF_SECONDS = 36_000;
    /** No ground is as low. Such a height comes from a program that wrote two's complement for the sign bit. */
    private static final int IMPOSSIBLY_LOW = -16_000;

    /** Matches the user header label: the corner, the two intervals, and the numbers of columns and rows. */
    private static final Pattern LABEL =
            Pattern.compile("(?s)UHL.(\\d{7}[EW])(\\d{7}[NS])((?!0000)\\d{4})((?!0000)\\d{4}).{19}(\\d{4})(\\d{4})");

    private DtedTile() {}

    public static DecodedGrid read(Path path, @Nullable Region wanted, Progress progress) throws IOException {
        try (BinaryFile file = new BinaryFile(path)) {
            // Copies from tape have up to two more labels in front.
            String head = new String(
                    file.read(0, Math.min(file.length(), HEADER_BYTES)).array(), StandardCharsets.ISO_8859_1);
            Matcher label = LABEL.matcher(head);
            if (!label.find() || label.start() > 2 * LABEL_BYTES) {
                throw file.refusal("it is not a DTED cell, or its header is damaged");
            }
            GridSize size = Windows.checkedRaster(path, Long.parseLong(label.group(5)), Long.parseLong(label.group(6)));
            long start = label.start() + HEADER_BYTES;
            int columnBytes = COLUMN_HEAD + 2 * size.depth() + Integer.BYTES;
            file.requireInside(start, (long) size.width() * columnBytes);
            DecodedGrid decoded = new DecodedGrid(path, size, wanted);
            decoded.measured = true;
            decoded.system = (head.startsWith("WGS72", label.start() + DATUM_AT) ? Datum.WGS72 : Datum.WGS84).degrees();
            double across = Integer.parseInt(label.group(3)) / TENTHS_OF_SECONDS;
            double down = Integer.parseInt(label.group(4)) / TENTHS_OF_SECONDS;
            decoded.transform = new Matrix3x2d(across, 0, 0, -down, degrees(label.group(1)), degrees(label.group(2)))
                    .translate(-0.5, 0.5 - size.depth());
            file.setOrder(ByteOrder.BIG_ENDIAN);
            for (int x = decoded.window.x0(); x < decoded.window.x1(); x++) {
                progress.step((double) (x - decoded.window.x0()) / decoded.window.width());
                readColumn(file, file.read(start + (long) x * columnBytes, columnBytes), x, decoded);
            }
            return decoded;
        }
    }

    private static void readColumn(BinaryFile file, ByteBuffer column, int x, DecodedGrid decoded) throws IOException {
        int end = column.limit() - Integer.BYTES;
        int sum = IntStream.range(0, end).map(at -> column.get(at) & 0xff).sum();
        if ((column.get(0) & 0xff) != COLUMN_MARK || sum != column.getInt(end)) {
            throw file.refusal("its column " + (x + 1) + " is damaged: its checksum does not match");
        }
        for (int row = 0; row < decoded.whole.depth(); row++) {
            short stored = column.getShort(COLUMN_HEAD + 2 * row);
            int height = stored < 0 ? -(stored & Short.MAX_VALUE) : stored;
            decoded.set(x, decoded.whole.depth() - 1 - row, height < IMPOSSIBLY_LOW && stored != -1 ? stored : height);
        }
    }

    /** Reads DDDMMSSH, where H is the hemisphere. */
    private static double degrees(String text) {
        int digits = Integer.parseInt(text.substring(0, 7));
        double degrees = digits / 10_000 + digits / 100 % 100 / 60.0 + digits % 100 / 3600.0;
        return text.endsWith("W") || text.endsWith("S") ? -degrees : degrees;
    }
}
