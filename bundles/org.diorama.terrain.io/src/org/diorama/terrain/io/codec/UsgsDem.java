package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.Datum;
import org.diorama.terrain.io.geo.LengthUnits;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;

/** Reads a USGS DEM or a Canadian CDED: a header of fixed columns, and then profiles that run from south to north. */
public final class UsgsDem {
    private static final int HEADER_LENGTH = 1024;
    /** The oldest files start their first profile here. */
    private static final int OLD_HEADER_LENGTH = 864;

    // These are the columns at which the header's fields start.
    private static final int SYSTEM = 156;
    private static final int ZONE = 162;
    private static final int GROUND_UNIT = 528;
    private static final int HEIGHT_UNIT = 534;
    private static final int CORNERS = 546;
    private static final int STEPS = 816;
    private static final int COLUMNS = 858;
    private static final int DATUM = 890;

    private static final int WHOLE_LENGTH = 6;
    private static final int STEP_LENGTH = 12;
    private static final int DOUBLE_LENGTH = 24;

    private static final int UTM = 1;
    private static final int FEET = 1;
    private static final int SECONDS = 3;
    private static final int VOID = -32_767;
    private static final Map<String, Datum> DATUMS = Map.of("2", Datum.WGS72, "3", Datum.WGS84, "4", Datum.NAD83);

    private final Path file;
    private final WordReader words;
    private final String header;

    private UsgsDem(Path file, WordReader words) throws IOException {
        this.file = file;
        this.words = words;
        String start = words.line(OLD_HEADER_LENGTH);
        boolean goesOn = start.length() == OLD_HEADER_LENGTH && !words.comesNext("     1     1");
        header = String.format(
                "%-" + HEADER_LENGTH + "s", goesOn ? start + words.line(HEADER_LENGTH - OLD_HEADER_LENGTH) : start);
    }

    public static DecodedGrid read(Path file, @Nullable Region wanted, Progress progress) throws IOException {
        try (WordReader words = WordReader.ofFortran(file)) {
            return new UsgsDem(file, words).decode(wanted, progress);
        }
    }

    private DecodedGrid decode(@Nullable Region wanted, Progress progress) throws IOException {
        double across = field(STEPS, STEP_LENGTH);
        double down = field(STEPS + STEP_LENGTH, STEP_LENGTH);
        double heightStep = field(STEPS + 2 * STEP_LENGTH, STEP_LENGTH);
        if (!(across > 0 && down > 0 && heightStep > 0)) {
            throw new InputException(file, "its header gives no resolution");
        }
        boolean angles = field(GROUND_UNIT, WHOLE_LENGTH) == SECONDS;
        double south = Math.min(cornerY(0), cornerY(3));
        double north = Math.max(cornerY(1), cornerY(2));
        if (!angles) {
            // The corners of a projected sheet lie between the samples, which lie at multiples of the step.
            south = Math.floor(south / down) * down;
            north = Math.ceil(north / down) * down;
        }
        GridSize size = Windows.checkedRaster(
                file, (long) field(COLUMNS, WHOLE_LENGTH), Math.round((north - south) / down) + 1);
        DecodedGrid decoded = new DecodedGrid(file, size, wanted);
        Arrays.fill(decoded.grid.samples(), Float.NaN);
        decoded.measured = true;
        decoded.unitName = field(HEIGHT_UNIT, WHOLE_LENGTH) == FEET ? "ft" : "m";
        decoded.system = system(angles);
        for (int x = 0; x < Math.max(1, decoded.window.x1()); x++) {
            progress.step((double) x / size.width());
            double[] head = new double[9];
            for (int i = 0; i < head.length; i++) {
                head[i] = words.nextNumber();
            }
            // A profile starts with its row and column, its size, its first place, its base, and its extremes.
            long firstRow = Math.round((north - head[5]) / down);
            if (!(head[2] >= 0 && head[2] <= size.depth() + 2) || head[3] != 1 || firstRow > size.depth()) {
                throw new InputException(file, "its profile " + (x + 1) + " is damaged");
            } else if (x == 0) {
                decoded.transform = new Matrix3x2d(across, 0, 0, -down, head[4], north)
                        .translate(-0.5, -0.5)
                        .scaleLocal(angles ? 1 / 3600.0 : 1, angles ? 1 / 3600.0 : 1);
            }
            for (int i = 0; i < head[2]; i++) {
                double steps = words.nextNumber();
                decoded.set(
                        x,
                        (int) Math.max(-1, firstRow - i),
                        steps <= VOID ? Float.NaN : (float) (steps * heightStep + head[6]));
            }
        }
        return decoded;
    }

    private CoordinateSystem system(boolean angles) throws InputException {
        Datum datum = DATUMS.getOrDefault(header.substring(DATUM, DATUM + 2).strip(), Datum.NAD27);
        double unit = field(GROUND_UNIT, WHOLE_LENGTH) == FEET ? LengthUnits.SURVEY_FOOT : 1;
        if (angles) {
            return datum.degrees();
        }
        return field(SYSTEM, WHOLE_LENGTH) == UTM
                ? CoordinateSystem.utm((int) field(ZONE, WHOLE_LENGTH), Optional.of(datum), unit)
                : CoordinateSystem.of(CoordinateSystem.Kind.LENGTHS, unit);
    }

    /** Returns the northing of a corner. They run clockwise from the south-west. */
    private double cornerY(int corner) throws InputException {
        return field(CORNERS + (2 * corner + 1) * DOUBLE_LENGTH, DOUBLE_LENGTH);
    }

    private double field(int start, int length) throws InputException {
        try {
            return Numbers.parse(header.substring(start, start + length).replace('D', 'E'));
        } catch (NumberFormatException e) {
            throw new InputException(
                    file,
                    "it has neither a .hdr file beside it nor the header of a USGS DEM, which has a number in columns "
                            + (start + 1) + " to " + (start + length),
                    e);
        }
    }
}
