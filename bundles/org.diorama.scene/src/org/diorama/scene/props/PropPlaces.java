package org.diorama.scene.props;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.SceneFactory;
import org.joml.Vector2d;

/**
 * The stored form of places on a terrain: X and Z in turn, in metres. In memory a place is one long, with X in its
 * high half and Z in its low, in whole centimetres.
 */
public final class PropPlaces {
    /** Each patch is a line of the file, so an edit changes only the lines that it touches. */
    private static final int PER_PATCH = 64;

    private static final double MOST_METRES = 2e7;

    private PropPlaces() {}

    public static long at(double x, double z) {
        return Math.round(100 * x) << 32 | Math.round(100 * z) & 0xffffffffL;
    }

    public static double x(long place) {
        return (place >> 32) / 100.0;
    }

    public static double z(long place) {
        return (int) place / 100.0;
    }

    static double distance(long place, double x, double z) {
        return Vector2d.distance(x(place), z(place), x, z);
    }

    /** Returns whether a place lies over a box, or within a margin of it. */
    static boolean isOver(long place, Bounds box, double margin) {
        return x(place) >= box.minX() - margin
                && x(place) <= box.maxX() + margin
                && z(place) >= box.minZ() - margin
                && z(place) <= box.maxZ() + margin;
    }

    /** @throws NumberFormatException with the cause */
    public static long[] parse(String text) {
        StringTokenizer words = new StringTokenizer(text, " ,\t\r\n");
        if (words.countTokens() % 2 != 0) {
            throw new NumberFormatException("an X lacks its Z");
        }
        long[] places = new long[words.countTokens() / 2];
        Arrays.setAll(places, i -> at(metres(words.nextToken()), metres(words.nextToken())));
        return places;
    }

    /** Returns no places for a text that cannot be read, which the compiler reports. */
    public static long[] parseIfSound(String text) {
        try {
            return parse(text);
        } catch (NumberFormatException reportedAsAProblem) {
            return new long[0];
        }
    }

    static String format(long... places) {
        return Arrays.stream(places)
                .mapToObj(place -> text(place >> 32) + " " + text((int) place))
                .collect(Collectors.joining(", "));
    }

    /** Adds places to the last of some patches, or to a new one if that is full. */
    static void add(List<PropPatch> patches, long... places) {
        long[] last = patches.isEmpty()
                ? new long[0]
                : parseIfSound(patches.get(patches.size() - 1).getPlaces());
        if (last.length == 0 || last.length >= PER_PATCH) {
            patches.add(SceneFactory.eINSTANCE.createPropPatch());
            last = new long[0];
        }
        patches.get(patches.size() - 1)
                .setPlaces(format(LongStream.concat(Arrays.stream(last), Arrays.stream(places))
                        .toArray()));
    }

    /**
     * Takes entries out of some patches, and returns the places that they had.
     *
     * @param width the number of places in an entry
     * @param goes tests an entry's first place
     */
    static long[] remove(List<PropPatch> patches, int width, LongPredicate goes) {
        LongStream.Builder gone = LongStream.builder();
        for (PropPatch patch : List.copyOf(patches)) {
            long[] places = parseIfSound(patch.getPlaces());
            LongStream.Builder staying = LongStream.builder();
            for (int i = 0; i < places.length; i++) {
                (goes.test(places[i - i % width]) ? gone : staying).add(places[i]);
            }
            long[] kept = staying.build().toArray();
            if (kept.length == 0 && places.length > 0) {
                patches.remove(patch);
            } else if (kept.length < places.length) {
                patch.setPlaces(format(kept));
            }
        }
        return gone.build().toArray();
    }

    private static double metres(String word) {
        double metres = Numbers.parse(word);
        if (Math.abs(metres) > MOST_METRES) {
            throw new NumberFormatException(word + " is too far away");
        }
        return metres;
    }

    private static String text(long centimetres) {
        return BigDecimal.valueOf(centimetres, 2).stripTrailingZeros().toPlainString();
    }
}
