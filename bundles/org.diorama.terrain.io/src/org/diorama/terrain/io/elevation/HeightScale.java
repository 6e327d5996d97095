package org.diorama.terrain.io.elevation;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.LengthUnits;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.HeightCoding;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.Question;
import org.diorama.terrain.io.grid.ReadOptions;

/** Turns a grid's samples into metres, by the unit, scale and offset that its file states or by a range. */
final class HeightScale {
    /** The heights that occur on Earth, with a margin. */
    static final HeightRange ON_EARTH = new HeightRange(-11_100, 9_000);

    private static final HeightRange ELSEWHERE = new HeightRange(-25_000, 25_000);

    /** Whether the samples are shades, whose heights the file does not give. */
    final boolean unitless;
    /** Whether the samples are unlikely to be metres as they are, so that the user should give a range. */
    final boolean needsRange;

    private final DecodedGrid decoded;
    private final ReadOptions options;
    private final HeightRange extremes;
    private final OptionalDouble unit;
    private final boolean scaled;
    /** Whether the samples are floats from 0 to 1, which are hardly ever metres. */
    private final boolean fractions;

    HeightScale(DecodedGrid decoded, ReadOptions options) {
        this.decoded = decoded;
        this.options = options;
        extremes = decoded.grid.extremes();
        unit = unit(decoded, options);
        scaled = decoded.scale != 1 || decoded.offset != 0;
        fractions = !decoded.measured && decoded.fullScale == 0 && extremes.min() >= 0 && extremes.max() <= 1;
        unitless = !decoded.measured && !scaled && unit.isEmpty() && (decoded.transform == null || fractions);
        needsRange = unitless && decoded.range == null && (decoded.fullScale > 0 || fractions);
    }

    /**
     * Returns the metres in one unit of the samples, if it is known. The user's option overrides the band's own unit,
     * which overrides that of the vertical system.
     */
    static OptionalDouble unit(DecodedGrid decoded, ReadOptions options) {
        OptionalDouble ofSystem = decoded.system.heightUnit;
        OptionalDouble named = options.heights() == HeightCoding.METRES
                ? OptionalDouble.of(1)
                : options.heights() == HeightCoding.FEET
                        ? OptionalDouble.of(LengthUnits.FOOT)
                        : LengthUnits.metresIn(decoded.unitName);
        return named.isEmpty() ? ofSystem : OptionalDouble.of(Math.copySign(named.getAsDouble(), ofSystem.orElse(1)));
    }

    void convertToMetres(Path file, List<Question> questions) throws InputException {
        boolean stretched = looksStretched();
        boolean keepsMetres = options.keepsMetres() && !unitless && !stretched;
        HeightRange given = keepsMetres ? null : options.range();
        HeightRange range = given == null && unitless ? decoded.range : given;
        if (range != null) {
            span(range);
            return;
        }
        double metres = unit.orElse(1);
        if (scaled || metres != 1) {
            apply(decoded.scale * metres, decoded.offset * metres);
            HeightRange result = decoded.grid.extremes();
            if (!(result.span() >= 0 && Math.max(-result.min(), result.max()) <= Grid.LARGEST_HEIGHT)) {
                throw new InputException(file, "its scale, offset and unit put the heights out of range");
            }
            decoded.notes.add("Heights were converted to metres by their unit, scale and offset.");
        }
        if (stretched) {
            questions.add(new Question(
                    Question.Topic.RANGE,
                    "its samples run from " + Numbers.count((long) extremes.min()) + " to "
                            + Numbers.count((long) extremes.max()) + ", so they may be shades and not heights"));
        } else if (unit.isEmpty() && !decoded.unitName.isBlank()) {
            decoded.notes.add("The heights' unit, " + decoded.unitName + ", is unknown; they were taken for metres.");
        } else if (unit.isEmpty() && decoded.system.kind == CoordinateSystem.Kind.LENGTHS && decoded.system.unit != 1) {
            decoded.notes.add("The cells are not in metres and were converted; the heights were taken for metres.");
        }
    }

    /**
     * Returns whether the samples may be shades, though the header calls them heights. Programs stretch heights over
     * all the values of a type, and leave the rest of the header as it was.
     */
    private boolean looksStretched() {
        if (unitless || scaled || !decoded.mayBeStretched || options.heights() != null) {
            return false;
        }
        HeightRange possible = decoded.system.globe.isEarth() ? ON_EARTH : ELSEWHERE;
        double first = extremes.min() * unit.orElse(1);
        double last = extremes.max() * unit.orElse(1);
        // One value at either end may have been kept for voids.
        boolean fillsType = decoded.fullScale > 1 && extremes.min() <= 1 && extremes.max() >= decoded.fullScale - 1;
        return fillsType || Math.min(first, last) < possible.min() || Math.max(first, last) > possible.max();
    }

    private void span(HeightRange range) {
        HeightRange stored = extremes;
        if (decoded.fullScale > 0 || fractions) {
            stored = new HeightRange(0, Math.max(1, decoded.fullScale));
        } else {
            decoded.notes.add("The lowest and highest samples span the range.");
        }
        double span = stored.span() > 0 ? stored.span() : 1;
        boolean inverted = decoded.scale * unit.orElse(1) < 0;
        float[] samples = decoded.grid.samples();
        for (int i = 0; i < samples.length; i++) {
            double fraction = (samples[i] - stored.min()) / span;
            samples[i] = (float) range.at(inverted ? 1 - fraction : fraction);
        }
    }

    private void apply(double scale, double offset) {
        float[] samples = decoded.grid.samples();
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) (samples[i] * scale + offset);
        }
    }
}
