package org.diorama.terrain.io.codec;

import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.SavedText;
import org.diorama.terrain.io.codec.NumberType.Kind;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.Datum;
import org.diorama.terrain.io.geo.LengthUnits;
import org.diorama.terrain.io.grid.Windows;
import org.joml.Matrix3x2d;

/** ENVI's header of a file of bare samples. */
record EnviHeader(Path file, HeaderFile header) implements BandFile.Description {
    private static final Map<Long, NumberType> TYPES = Map.of(
            1L, new NumberType(Kind.UNSIGNED, 1),
            2L, new NumberType(Kind.SIGNED, 2),
            3L, new NumberType(Kind.SIGNED, 4),
            4L, new NumberType(Kind.FLOAT, 4),
            5L, new NumberType(Kind.FLOAT, 8),
            12L, new NumberType(Kind.UNSIGNED, 2),
            13L, new NumberType(Kind.UNSIGNED, 4),
            14L, new NumberType(Kind.SIGNED, 8),
            15L, new NumberType(Kind.UNSIGNED, 8));

    /** The map info starts with the projection's name, a pixel, that pixel's place, and the size of a cell. */
    private static final int PLACE_FIELDS = 7;

    @Override
    public BandLayout layout() throws InputException {
        long type = header.count("data type", -1);
        if (!TYPES.containsKey(type)) {
            throw new IllegalArgumentException("its data type " + type + " is neither whole numbers nor floats");
        } else if (header.count("file compression", 0) != 0) {
            throw new IllegalArgumentException(
                    "it says that the samples are compressed. Convert them with gdal_translate");
        }
        return BandFile.layout(
                Windows.checkedRaster(file, header.count("samples", -1), header.count("lines", -1)),
                TYPES.get(type),
                header.count("byte order", 0) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN,
                header.count("header offset", 0),
                header.count("bands", 1),
                header.choice("interleave", "bsq", "bil", "bip"));
    }

    @Override
    public void describe(DecodedGrid decoded) {
        if (header.has("data ignore value")) {
            decoded.declareVoid(header.text("data ignore value"));
        }
        decoded.scale = header.has("data gain values")
                ? Numbers.parse(list("data gain values").get(0))
                : 1;
        decoded.offset = header.has("data offset values")
                ? Numbers.parse(list("data offset values").get(0))
                : 0;
        if (!header.has("map info")) {
            return;
        }
        List<String> info = list("map info");
        if (info.size() < PLACE_FIELDS) {
            throw new IllegalArgumentException("its map info has fewer than " + PLACE_FIELDS + " fields");
        }
        double[] n = info.subList(1, PLACE_FIELDS).stream()
                .mapToDouble(Numbers::parse)
                .toArray();
        double turn = Math.toRadians(Numbers.parse(setting(info, "rotation").orElse("0")));
        // Pixels count from 1, at the outer corner of the first.
        decoded.transform = new Matrix3x2d()
                .translate(n[2], n[3])
                .rotate(turn)
                .scale(n[4], -n[5])
                .translate(1 - n[0], 1 - n[1]);
        decoded.system = header.has("coordinate system string")
                ? CoordinateSystem.parse(header.text("coordinate system string"))
                : system(info);
    }

    private static CoordinateSystem system(List<String> info) {
        Optional<Datum> datum =
                info.stream().map(Datum::named).flatMap(Optional::stream).findFirst();
        OptionalDouble unit = LengthUnits.metresIn(setting(info, "units").orElse(""));
        if (info.get(0).startsWith("geographic")) {
            return datum.orElse(Datum.WGS84).degrees();
        } else if (info.get(0).equals("utm") && info.size() > PLACE_FIELDS + 1) {
            int zone = (int) Numbers.parse(info.get(PLACE_FIELDS));
            return CoordinateSystem.utm(info.contains("south") ? -zone : zone, datum, unit.orElse(1));
        }
        return unit.isPresent()
                ? CoordinateSystem.of(CoordinateSystem.Kind.LENGTHS, unit.getAsDouble())
                : new CoordinateSystem();
    }

    private List<String> list(String key) {
        return Stream.of(header.text(key).toLowerCase(Locale.ROOT).split(",", -1))
                .map(SavedText::strip)
                .toList();
    }

    private static Optional<String> setting(List<String> info, String name) {
        return info.stream()
                .filter(field -> field.matches(name + "\\h*=.*"))
                .map(field -> field.substring(field.indexOf('=') + 1))
                .findFirst();
    }
}
