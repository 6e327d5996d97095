package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.Numbers;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.grid.Spacing;

/** What the GeoTIFF tags, and GDAL's own, say about the size of a cell and the unit of a height. */
final class GeoReference {
    static final int LINEAR_UNIT = 3076;
    static final int METRE = 9001;

    private static final int MODEL_TYPE = 1024;
    private static final int PROJECTION = 3072;
    private static final int VERTICAL_UNIT = 4099;
    private static final int GEOGRAPHIC = 2;
    private static final int WEB_MERCATOR = 3857;
    private static final int FOOT = 9002;
    private static final int SURVEY_FOOT = 9003;
    private static final int KILOMETRE = 9036;
    private static final Map<Integer, Double> METRES_BY_UNIT =
            Map.of(FOOT, 0.3048, SURVEY_FOOT, 1200.0 / 3937, KILOMETRE, 1000.0);

    private final TiffTags tags;
    private final Map<Integer, Integer> keys = new HashMap<>();

    GeoReference(TiffTags tags) throws IOException {
        this.tags = tags;
        double[] directory = tags.numbers(TiffTags.GEO_KEYS);
        for (int at = 4; at + 3 < directory.length; at += 4) {
            if (directory[at + 1] == 0) {
                keys.put((int) directory[at], (int) directory[at + 3]);
            }
        }
        // A file may give only an EPSG code, whose name then tells the unit: "Zone 3 (ftUS) + NAVD88 height (ftUS)".
        String[] systems = tags.text(TiffTags.GEO_TEXTS).split(" \\+ ", 2);
        for (int i = 0; i < systems.length; i++) {
            if (systems[i].contains("(ft")) {
                keys.putIfAbsent(
                        i == 0 ? LINEAR_UNIT : VERTICAL_UNIT, systems[i].contains("(ftUS") ? SURVEY_FOOT : FOOT);
            }
        }
        if (bandItem("unittype", "").matches("(?i)ft|.*f(oo|ee)t")) {
            keys.putIfAbsent(VERTICAL_UNIT, FOOT);
        }
    }

    void applyTo(DecodedGrid decoded) throws IOException {
        double[] scale = tags.numbers(TiffTags.PIXEL_SCALE);
        double[] tie = tags.numbers(TiffTags.TIE_POINTS);
        double[] matrix = tags.numbers(TiffTags.TRANSFORMATION);
        double middleRow = decoded.grid.depth() / 2.0;
        boolean southFirst = false;
        if (scale.length >= 2) {
            double northing = tie.length < 6 ? 0 : tie[4] - (middleRow - tie[1]) * scale[1];
            decoded.spacing = inMetres(Math.abs(scale[0]), Math.abs(scale[1]), northing);
            southFirst = scale[1] < 0;
        } else if (matrix.length >= 8) {
            double northing = matrix[7] + matrix[4] * decoded.grid.width() / 2 + matrix[5] * middleRow;
            decoded.spacing = inMetres(Math.hypot(matrix[0], matrix[4]), Math.hypot(matrix[1], matrix[5]), northing);
            southFirst = matrix[0] * matrix[5] > matrix[1] * matrix[4];
        }
        if (southFirst) {
            decoded.grid.flipRows();
        }
        decoded.inMetres |= decoded.spacing != null && !decoded.holdsFractions();
        convertHeights(decoded);
    }

    private Spacing inMetres(double across, double down, double northing) {
        if (keys.getOrDefault(MODEL_TYPE, 0) == GEOGRAPHIC) {
            return Spacing.ofDegrees(across, down, northing);
        } else if (keys.getOrDefault(PROJECTION, 0) == WEB_MERCATOR) {
            return Spacing.ofWebMercator(across, down, northing);
        }
        return new Spacing(across * metres(LINEAR_UNIT), down * metres(LINEAR_UNIT));
    }

    private double metres(int unitKey) {
        return METRES_BY_UNIT.getOrDefault(keys.getOrDefault(unitKey, METRE), 1.0);
    }

    private void convertHeights(DecodedGrid decoded) throws IOException {
        double unit = metres(VERTICAL_UNIT);
        double scale = Numbers.parse(bandItem("scale", "1")) * unit;
        double offset = Numbers.parse(bandItem("offset", "0")) * unit;
        if (scale != 1 || offset != 0) {
            decoded.convertToMetres(scale, offset);
            decoded.notes.add("Heights were converted to metres with the unit, scale and offset that the file states.");
        } else if (metres(LINEAR_UNIT) != 1 && !keys.containsKey(VERTICAL_UNIT)) {
            decoded.notes.add(DecodedGrid.ONLY_CELLS_CONVERTED);
        }
    }

    private String bandItem(String role, String absent) throws IOException {
        Matcher item = Pattern.compile("sample=\"0\" role=\"" + role + "\">([^<]*)<")
                .matcher(tags.text(TiffTags.GDAL_METADATA));
        return item.find() ? item.group(1) : absent;
    }
}
