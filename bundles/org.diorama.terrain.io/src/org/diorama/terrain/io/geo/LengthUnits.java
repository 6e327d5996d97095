package org.diorama.terrain.io.geo;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.locationtech.proj4j.units.Units;

/** Looks up units of length by the names that files give them. */
public final class LengthUnits {
    public static final double FOOT = 0.3048;
    public static final double SURVEY_FOOT = 1200.0 / 3937;

    private LengthUnits() {}

    /** Returns the metres in a unit such as "m", "Meters", "cm" or "US survey foot". */
    public static OptionalDouble metresIn(String name) {
        String plain = name.strip().toLowerCase(Locale.ROOT).replace("meter", "metre");
        if (plain.length() < 40 && plain.matches(".*(ft|foot|feet).*")) {
            return OptionalDouble.of(plain.matches(".*(us|u\\.s|survey).*") ? SURVEY_FOOT : FOOT);
        }
        return Arrays.stream(Units.units)
                .filter(unit -> unit != Units.DEGREES
                        && Stream.of(unit.name, unit.plural, unit.abbreviation).anyMatch(plain::equalsIgnoreCase))
                .mapToDouble(unit -> unit.value)
                .findFirst();
    }
}
