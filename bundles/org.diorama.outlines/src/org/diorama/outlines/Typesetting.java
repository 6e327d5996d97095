package org.diorama.outlines;

import java.io.IOException;
import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * A text and how it is set. It runs from left to right, with kerning and without ligatures.
 *
 * @param text in which a backslash and an n start a new line, as a line break does, and two backslashes are one
 * @param alignment 0 for the left, 0.5 for the middle and 1 for the right
 * @param letterSpacing added between letters, in heights of a capital
 * @param lineSpacing as a multiple of the usual one
 */
public record Typesetting(String text, double alignment, double letterSpacing, double lineSpacing) {
    public static final int MOST_CHARACTERS = 2000;

    /** The scripts whose letters change their forms and their order within a syllable. */
    private static final Set<UnicodeScript> SHAPED = Stream.of(
                    "Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym", "Sinh", "Tibt", "Mymr",
                    "Khmr")
            .map(UnicodeScript::forName)
            .collect(Collectors.toUnmodifiableSet());

    /** @param failure says why there are no letters, as a clause that follows the name of what holds the text */
    public record Result(Optional<Artwork> letters, String failure) {}

    public Result in(Typeface font) {
        int length = text.codePointCount(0, text.length());
        if (length > MOST_CHARACTERS) {
            return refusal(
                    "has " + Numbers.count(length) + " characters, and the limit is " + Numbers.count(MOST_CHARACTERS));
        }
        List<int[]> lines = lines();
        if (text.codePoints().anyMatch(Typesetting::needsShaping)) {
            return refusal("has letters that join or run from right to left. Save it as paths in an SVG file");
        }
        List<String> missing = lines.stream()
                .flatMapToInt(Arrays::stream)
                .distinct()
                .filter(character -> font.glyph(character) == 0)
                .limit(5)
                .mapToObj(Typesetting::named)
                .toList();
        if (!missing.isEmpty()) {
            return refusal("needs a font that has " + String.join(", ", missing));
        }
        List<Artwork.Figure> letters = new ArrayList<>();
        try {
            for (int line = 0; line < lines.size(); line++) {
                letters.addAll(line(lines.get(line), -line * lineSpacing * font.lineHeight(), font));
            }
        } catch (IOException | RuntimeException | StackOverflowError damaged) {
            return refusal("has a font whose letters are damaged");
        }
        return letters.isEmpty() ? refusal("has no text") : new Result(Optional.of(new Artwork(letters)), "");
    }

    private static boolean needsShaping(int character) {
        byte direction = Character.getDirectionality(character);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                || SHAPED.contains(UnicodeScript.of(character));
    }

    private static Result refusal(String failure) {
        return new Result(Optional.empty(), failure);
    }

    private static String named(int character) {
        return String.format(Locale.ROOT, "'%s' (U+%04X)", Character.toString(character), character);
    }

    /** Joins accents to their letters, makes every space a plain one, and drops what has no look of its own. */
    private List<int[]> lines() {
        String plain = Pattern.compile("\\\\[n\\\\]")
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .replaceAll(escape -> escape.group().endsWith("n") ? "\n" : "\\\\");
        return Stream.of(plain.split("\\R"))
                .map(line -> line.replaceAll("\\h", " ")
                        .replaceAll("[\\p{Cc}\\p{Cf}\\x{fe00}-\\x{fe0f}]", "")
                        .codePoints()
                        .toArray())
                .toList();
    }

    private List<Artwork.Figure> line(int[] characters, double y, Typeface font) throws IOException {
        int[] glyphs = Arrays.stream(characters).map(font::glyph).toArray();
        double[] starts = new double[glyphs.length + 1];
        for (int i = 0; i < glyphs.length; i++) {
            boolean isFollowed = i + 1 < glyphs.length && font.advance(glyphs[i + 1]) > 0;
            starts[i + 1] = starts[i]
                    + font.advance(glyphs[i])
                    + (isFollowed ? font.kerning(glyphs[i], glyphs[i + 1]) + letterSpacing : 0);
        }
        List<Artwork.Figure> letters = new ArrayList<>();
        for (int i = 0; i < glyphs.length; i++) {
            Geometry area = AffineTransformation.translationInstance(starts[i] - alignment * starts[glyphs.length], y)
                    .transform(font.area(glyphs[i]));
            if (!area.isEmpty()) {
                letters.add(new Artwork.Figure(
                        Character.toString(characters[i]), List.of(new Artwork.Patch(area, Optional.empty()))));
            }
        }
        return letters;
    }
}
