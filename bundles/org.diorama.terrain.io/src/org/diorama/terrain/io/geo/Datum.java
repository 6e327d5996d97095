package org.diorama.terrain.io.geo;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The datums that headers give by a name alone, with the EPSG codes of their systems. */
public enum Datum {
    WGS84("wgs.?(19)?84", 4326, 32_600, 1, 60),
    WGS72("wgs.?(19)?72", 4322, 32_200, 1, 60),
    NAD83("(nad|north.american?).?(19)?83", 4269, 26_900, 1, 23),
    NAD27("(nad|north.american?).?(19)?27", 4267, 26_700, 1, 22),
    ETRS89("etrs.?(19)?89", 4258, 25_800, 28, 38);

    /** The code of a southern zone lies so far after that of the northern. */
    private static final int SOUTH = 100;

    private static final int ZONES = 60;

    private final String spellings;
    final int geographicCode;
    private final int zoneCodes;
    private final int firstZone;
    private final int lastZone;

    Datum(String spellings, int geographicCode, int zoneCodes, int firstZone, int lastZone) {
        this.spellings = spellings;
        this.geographicCode = geographicCode;
        this.zoneCodes = zoneCodes;
        this.firstZone = firstZone;
        this.lastZone = lastZone;
    }

    public static Optional<Datum> named(String name) {
        return Stream.of(values())
                .filter(datum -> name.strip().matches("(?i)(gcs_|d_)?" + datum.spellings))
                .findFirst();
    }

    /** Returns the system of longitudes and latitudes in degrees. */
    public CoordinateSystem degrees() {
        return Epsg.system(geographicCode).orElseThrow();
    }

    /** Returns the EPSG code of the UTM zone on this datum that is the projection, in metres, or else 0. */
    int codeOf(MapProjection projection) {
        return IntStream.rangeClosed(lastZone == ZONES ? -ZONES : firstZone, lastZone)
                .filter(zone -> zone != 0 && isZone(projection, zone))
                .map(zone -> zoneCodes + (zone < 0 ? SOUTH - zone : zone))
                .findFirst()
                .orElse(0);
    }

    private static boolean isZone(MapProjection projection, int zone) {
        MapProjection utm = MapProjection.utm(zone);
        return projection.method() == utm.method()
                && utm.values().entrySet().stream()
                        .allMatch(setting ->
                                Math.abs(projection.values().getOrDefault(setting.getKey(), 0.0) - setting.getValue())
                                        < 1e-9);
    }
}
