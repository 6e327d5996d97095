package org.diorama.outlines;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The kerning of pairs in a font's GPOS table, where today's fonts keep it and FontBox does not look. The layout is
 * that of the OpenType specification: lookups of type 2 in the feature {@code kern}.
 */
final class PairPositions {
    private static final int KERN = 0x6b65726e;
    private static final int PAIRS = 2;
    private static final int EXTENSION = 9;
    private static final int X_ADVANCE = 4;
    private static final int MOST_SUBTABLES = 20_000;

    private final ByteBuffer table;

    /** For each lookup, where its subtables start. */
    private final List<List<Integer>> lookups = new ArrayList<>();

    /** @param bytes none if the font has no such table */
    PairPositions(byte[] bytes) {
        table = ByteBuffer.wrap(bytes);
        BitSet used = new BitSet();
        BitSet seen = new BitSet();
        int features = bytes.length == 0 ? 0 : number(6);
        for (int i = 0; features > 0 && i < number(features); i++) {
            int feature = follow(features, 6 + 6 * i);
            if (table.getInt(features + 2 + 6 * i) == KERN && !seen.get(feature)) {
                seen.set(feature);
                IntStream.range(0, number(feature + 2)).forEach(n -> used.set(number(feature + 4 + 2 * n)));
            }
        }
        int room = MOST_SUBTABLES;
        for (int index : used.stream().toArray()) {
            int lookup = follow(number(8), 2 + 2 * index);
            List<Integer> subtables = new ArrayList<>();
            for (int i = 0; i < number(lookup + 4) && room-- > 0; i++) {
                int at = follow(lookup, 6 + 2 * i);
                if (number(lookup) == PAIRS) {
                    subtables.add(at);
                } else if (number(lookup) == EXTENSION && number(at + 2) == PAIRS) {
                    subtables.add(at + table.getInt(at + 4));
                }
            }
            lookups.add(subtables);
        }
    }

    boolean isEmpty() {
        return lookups.isEmpty();
    }

    /** Returns what to add to the advance of the left glyph, in the font's units. */
    int kerning(int left, int right) {
        return lookups.stream()
                .mapToInt(subtables -> subtables.stream()
                        .flatMapToInt(at -> kerning(at, left, right).stream())
                        .findFirst()
                        .orElse(0))
                .sum();
    }

    private OptionalInt kerning(int subtable, int left, int right) {
        int covered = coverage(follow(subtable, 2), left);
        if (covered < 0) {
            return OptionalInt.empty();
        }
        int format = number(subtable + 4);
        int size = 2 * (Integer.bitCount(format) + Integer.bitCount(number(subtable + 6)));
        int values;
        if (number(subtable) == 1) {
            int set = follow(subtable, 10 + 2 * covered);
            int pair = lastUpTo(set, 2 + size, right);
            if (pair < 0 || number(pair) != right) {
                return OptionalInt.empty();
            }
            values = pair + 2;
        } else {
            int cell =
                    classOf(follow(subtable, 8), left) * number(subtable + 14) + classOf(follow(subtable, 10), right);
            values = subtable + 16 + size * cell;
        }
        return OptionalInt.of(
                (format & X_ADVANCE) == 0 ? 0 : table.getShort(values + 2 * Integer.bitCount(format & X_ADVANCE - 1)));
    }

    /** Returns a glyph's index in a coverage table, or -1. */
    private int coverage(int at, int glyph) {
        if (number(at) == 1) {
            int entry = lastUpTo(at + 2, 2, glyph);
            return entry >= 0 && number(entry) == glyph ? (entry - at - 4) / 2 : -1;
        }
        int range = lastUpTo(at + 2, 6, glyph);
        return range >= 0 && glyph <= number(range + 2) ? number(range + 4) + glyph - number(range) : -1;
    }

    private int classOf(int at, int glyph) {
        if (number(at) == 1) {
            int index = glyph - number(at + 2);
            return index >= 0 && index < number(at + 4) ? number(at + 6 + 2 * index) : 0;
        }
        int range = lastUpTo(at + 2, 6, glyph);
        return range >= 0 && glyph <= number(range + 2) ? number(range + 4) : 0;
    }

    /** Searches a count and its sorted records. It returns where the last one up to a glyph starts, or -1. */
    private int lastUpTo(int at, int size, int glyph) {
        int count = number(at);
        int passed = 0;
        for (int step = Integer.highestOneBit(count); step > 0; step /= 2) {
            passed += passed + step <= count && number(at + 2 + size * (passed + step - 1)) <= glyph ? step : 0;
        }
        return passed == 0 ? -1 : at + 2 + size * (passed - 1);
    }

    private int follow(int start, int field) {
        return start + number(start + field);
    }

    private int number(int at) {
        return table.getChar(at);
    }
}
