package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SavedText;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Reads and writes ESRI's ASCII grids, *.asc. */
public final class EsriGrid {
    private static final Set<String> KEYS = Set.of(
            "ncols",
            "nrows",
            "xllcorner",
            "yllcorner",
            "xllcenter",
            "yllcenter",
            "cellsize",
            "dx",
            "dy",
            "nodata_value");
    private static final double DEFAULT_VOID = -9999;
    private static final int START_BYTES = 4096;

    private EsriGrid() {}

    /** Returns whether a text file starts as a grid does, perhaps after a title. */
    public static boolean startsAsOne(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return SavedText.decode(in.readNBytes(START_BYTES)).matches("(?is).*\\bn(cols|rows)\\b.*");
        }
    }

    public static DecodedGrid read(Path file, @Nullable Region wanted, Progress progress) throws IOException {
        try (WordReader words = new WordReader(file)) {
            Map<String, Double> header = readHeader(words);
            GridSize size = Windows.checkedRaster(file, count(file, header, "ncols"), count(file, header, "nrows"));
            Windows.checked(file, size, wanted);
            if (Files.size(file) < size.count()) {
                throw new InputException(file, "the file is too short for " + size + " heights");
            }
            DecodedGrid decoded = new DecodedGrid(file, size, wanted);
            decoded.measured = true;
            decoded.transform = transform(file, header, size);
            if (header.containsKey("nodata_value")) {
                decoded.voidValue = OptionalDouble.of(header.get("nodata_value"));
            }
            long needed = (long) decoded.window.y1() * size.width();
            for (long i = 0; i < needed; i++) {
                int x = (int) (i % size.width());
                if (x == 0) {
                    progress.step((double) i / needed);
                }
                float height = (float) words.number();
                decoded.set(
                        x,
                        (int) (i / size.width()),
                        height == DEFAULT_VOID && decoded.voidValue.isEmpty() ? Float.NaN : height);
                if (!words.advance() && i + 1 < size.count()) {
                    throw new InputException(
                            file, "the file ends after " + Numbers.count(i + 1) + " of its " + size + " heights");
                }
            }
            if (needed == size.count() && !words.word().isEmpty()) {
                throw words.unexpected("the end of its " + size + " heights");
            }
            return decoded;
        }
    }

    /** Reads the header, and leaves the reader on the first height. */
    private static Map<String, Double> readHeader(WordReader words) throws IOException {
        Map<String, Double> header = new HashMap<>();
        while (words.advance()) {
            String key = words.word().toLowerCase(Locale.ROOT).replace("centre", "center");
            if (!KEYS.contains(key)) {
                break;
            }
            words.advance();
            header.put(key, words.number());
        }
        if (header.isEmpty()) {
            throw words.unexpected("the ncols of an ESRI grid");
        } else if (words.word().matches("(?i)(?!nan$|inf$)[a-z].*")) {
            throw words.unexpected("a keyword of an ESRI grid or a height");
        }
        return header;
    }

    private static long count(Path file, Map<String, Double> header, String key) throws InputException {
        double value = required(file, header, key);
        if (value != Math.rint(value)) {
            throw new InputException(file, "its " + key + " is not a whole number");
        }
        return (long) value;
    }

    private static double required(Path file, Map<String, Double> header, String key) throws InputException {
        if (!header.containsKey(key)) {
            throw new InputException(file, "its header has no " + key);
        }
        return header.get(key);
    }

    private static Matrix3x2d transform(Path file, Map<String, Double> header, GridSize size) throws InputException {
        double across = required(file, header, header.containsKey("dx") ? "dx" : "cellsize");
        double down = header.getOrDefault("dy", across);
        double west = header.getOrDefault("xllcorner", header.getOrDefault("xllcenter", 0.0) - across / 2);
        double south = header.getOrDefault("yllcorner", header.getOrDefault("yllcenter", 0.0) - down / 2);
        return new Matrix3x2d(across, 0, 0, -down, west, south + down * size.depth());
    }

    /** Returns whether a grid can have this place: its columns must run east and its rows south, to half a cell. */
    public static boolean canHold(Georeference place, Tiling size) {
        return Math.abs(place.rowX()) * size.depth() < place.columnX() / 2
                && Math.abs(place.columnY()) * size.width() < -place.rowY() / 2;
    }

    /**
     * Writes heights in metres, and NaN as voids. Cells that are not square are written with the dx and dy that GDAL
     * reads.
     */
    public static void write(Grid grid, Georeference place, OutputStream out, Progress progress) throws IOException {
        Vector2d corner = place.cellsToMap().transformPosition(new Vector2d(0, grid.depth()));
        String cell = place.columnX() == -place.rowY()
                ? "cellsize " + Numbers.exact(place.columnX())
                : "dx " + Numbers.exact(place.columnX()) + "\ndy " + Numbers.exact(-place.rowY());
        // The marker must be no real height, and the sea floor passes the usual one.
        String marker = grid.extremes().min() > DEFAULT_VOID ? "-9999" : "-32768";
        StringBuilder text = new StringBuilder(
                "ncols " + grid.width() + "\nnrows " + grid.depth() + "\nxllcorner " + coordinate(corner.x)
                        + "\nyllcorner " + coordinate(corner.y) + "\n" + cell + "\nNODATA_value " + marker + "\n");
        for (int y = 0; y < grid.depth(); y++) {
            progress.step((double) y / grid.depth());
            for (int x = 0; x < grid.width(); x++) {
                text.append(Float.isNaN(grid.get(x, y)) ? marker : shortest(grid.get(x, y)))
                        .append(x + 1 < grid.width() ? ' ' : '\n');
            }
            out.write(text.toString().getBytes(StandardCharsets.US_ASCII));
            text.setLength(0);
        }
    }

    /** Rounds off what the last bits of a sum have added to a coordinate. */
    private static String coordinate(double value) {
        return Numbers.rounded(value, Math.abs(value) < 1000 ? 11 : 8);
    }

    private static String shortest(float height) {
        return height == (int) height
                ? Integer.toString((int) height)
                : new BigDecimal(Float.toString(height)).stripTrailingZeros().toPlainString();
    }
}
