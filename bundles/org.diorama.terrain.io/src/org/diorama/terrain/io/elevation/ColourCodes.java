package org.diorama.terrain.io.elevation;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.HeightCoding;
import org.diorama.terrain.io.grid.Question;
import org.eclipse.jdt.annotation.Nullable;

/** Tells heights that are coded in a colour's 24 bits from a picture, and turns either into samples. */
final class ColourCodes {
    /** Each grey is a multiple of this colour. */
    static final int GREY = 0x010101;
    /**
     * This share of the colours must give possible heights. It is below 1 because published tiles have a few spikes.
     */
    private static final double LEAST_POSSIBLE_SHARE = 0.99;
    /**
     * In a code, each channel changes 256 times as fast as the one before it, until it is mere noise. Green is close to
     * noise on steep ground, so less is asked of blue.
     */
    private static final int GREEN_OVER_RED = 16;

    private static final int BLUE_OVER_GREEN = 3;

    private ColourCodes() {}

    /** Replaces the colours of a grid that has any, and returns whether they were more than greys. */
    static boolean decode(Path file, DecodedGrid decoded, @Nullable HeightCoding given, List<Question> questions)
            throws InputException {
        if (!decoded.coloured) {
            if (given != null && given != HeightCoding.RED && given.needsColours()) {
                throw new InputException(file, "it is no colour image of 8 bits, as " + given.label() + " is");
            }
            return false;
        }
        boolean grey = IntStream.range(0, decoded.grid.samples().length)
                .allMatch(i -> (int) decoded.grid.samples()[i] % GREY == 0);
        HeightCoding coding = given != null ? given : grey ? HeightCoding.RED : detect(decoded.grid, questions);
        boolean coded = coding == HeightCoding.TERRAIN_RGB || coding == HeightCoding.TERRARIUM;
        float[] samples = decoded.grid.samples();
        for (int i = 0; i < samples.length; i++) {
            // Black, the lowest code, marks a void.
            boolean missing = Float.isNaN(samples[i]) || coded && samples[i] == 0;
            samples[i] = missing ? Float.NaN : (float) coding.decode((int) samples[i]);
        }
        decoded.coloured = false;
        if (coded) {
            decoded.measured = true;
            decoded.mayBeStretched = false;
            decoded.fullScale = 0;
            decoded.notes.add("The colours were decoded as " + coding.label() + ".");
        } else if (!grey) {
            decoded.notes.add(DecodedGrid.RED_GIVES_HEIGHTS);
        }
        return !grey;
    }

    private static HeightCoding detect(Grid grid, List<Question> questions) {
        HeightCoding possible = Stream.of(HeightCoding.TERRAIN_RGB, HeightCoding.TERRARIUM)
                .filter(coding -> givesEarthlyHeights(grid, coding))
                .findFirst()
                .orElse(HeightCoding.RED);
        if (possible == HeightCoding.RED || changesLikeACode(grid, possible)) {
            return possible;
        }
        questions.add(new Question(
                Question.Topic.COLOURS, "its colours may be heights coded as " + possible.label() + ", or a picture"));
        return HeightCoding.RED;
    }

    /**
     * Returns whether the code gives heights that occur on Earth. The two codes use different reds for the Earth's
     * heights, so at most one fits.
     */
    private static boolean givesEarthlyHeights(Grid grid, HeightCoding coding) {
        long coloured = 0;
        long earthly = 0;
        for (float sample : grid.samples()) {
            double height = coding.decode((int) sample);
            coloured += sample > 0 ? 1 : 0;
            earthly +=
                    sample > 0 && height >= HeightScale.ON_EARTH.min() && height <= HeightScale.ON_EARTH.max() ? 1 : 0;
        }
        return coloured > 1 && earthly >= LEAST_POSSIBLE_SHARE * coloured;
    }

    private static boolean changesLikeACode(Grid grid, HeightCoding coding) {
        double[] change = IntStream.of(16, 8, 0)
                .mapToDouble(shift -> new NeighbourDifferences(
                                grid, colour -> colour > 0 ? (int) colour >> shift & 255 : Double.NaN)
                        .sum)
                .toArray();
        int some = (int) grid.extremes().max();
        if (change[0] > 0) {
            return change[1] >= GREEN_OVER_RED * change[0];
        } else if (change[1] + change[2] == 0) {
            return coding.decode(some) == 0 || some >> 16 == 1;
        }
        // Terrarium's blue is 0 where the source has whole metres.
        boolean wholeMetres = coding == HeightCoding.TERRARIUM && change[2] == 0 && (some & 255) == 0;
        return wholeMetres || change[2] >= BLUE_OVER_GREEN * change[1];
    }
}
