package org.diorama.outlines;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.KerningSubtable;
import org.apache.fontbox.ttf.KerningTable;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.fontbox.ttf.TTFTable;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.eclipse.jdt.annotation.Nullable;
import org.locationtech.jts.geom.Geometry;

/** A TrueType or OpenType font. Its lengths are in heights of a capital letter. Any thread may use it. */
public final class Typeface {
    private static final long MOST_BYTES = 128 << 20;

    /** FontBox would print what it dislikes about a font. The field keeps the logger, and so its level, alive. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.apache.fontbox");

    private static @Nullable Typeface usual;

    private final OpenTypeFont font;
    private final CmapLookup characters;
    private final PairPositions pairs;
    private final @Nullable KerningSubtable oldPairs;
    private final double unit;
    private final double lineHeight;
    private final Map<Integer, Geometry> areas = new HashMap<>();

    private Typeface(byte[] bytes) throws IOException {
        LIBRARY_LOG.setLevel(Level.OFF);
        font = new OTFParser().parse(new RandomAccessReadBuffer(bytes));
        characters = font.getUnicodeCmapLookup(false);
        TTFTable positions = font.getTableMap().get("GPOS");
        pairs = new PairPositions(positions == null ? new byte[0] : font.getTableBytes(positions));
        KerningTable old = pairs.isEmpty() ? font.getKerning() : null;
        oldPairs = old == null ? null : old.getHorizontalKerningSubtable();
        double capital = glyph('H') == 0 ? 0 : path(glyph('H')).getBounds2D().getMaxY();
        int em = font.getUnitsPerEm();
        if (em < 16) {
            throw new IOException("its size is wrong");
        }
        unit = 1 / (capital > 0.1 * em ? capital : 0.7 * em);
        lineHeight = 1.2 * em * unit;
    }

    /** Returns the font that comes with Diorama, which is Inter Bold. */
    public static synchronized Typeface usual() {
        Typeface known = usual;
        if (known == null) {
            try (InputStream in = Typeface.class.getResourceAsStream("/lib/Inter-Bold.otf")) {
                known = new Typeface(
                        Objects.requireNonNull(in, "The build lacks its font").readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            usual = known;
        }
        return known;
    }

    public static Typeface read(Path file) throws InputException {
        byte[] bytes;
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), MOST_BYTES, "bytes");
            bytes = Files.readAllBytes(file);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
        String tag = new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1);
        if (!Set.of("\0\1\0\0", "true", "OTTO").contains(tag)) {
            String kind =
                    switch (tag) {
                        case "wOFF", "wOF2" -> "a web font, not a";
                        case "ttcf" -> "a collection of fonts, not one";
                        default -> "not a";
                    };
            throw new InputException(file, "it is " + kind + " TrueType or OpenType font (.ttf or .otf)");
        }
        try {
            return new Typeface(bytes);
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            throw new InputException(file, "the font is damaged, or has no outlines that Diorama reads", e);
        }
    }

    /** Returns the number of a character's glyph, or 0 if the font lacks it. */
    synchronized int glyph(int character) {
        int glyph = characters.getGlyphId(character);
        // Fonts of symbols keep theirs in a private range.
        return glyph == 0 && character < 256 ? characters.getGlyphId(0xf000 + character) : glyph;
    }

    synchronized Geometry area(int glyph) throws IOException {
        if (!areas.containsKey(glyph)) {
            areas.put(
                    glyph, Areas.of(AffineTransform.getScaleInstance(unit, unit).createTransformedShape(path(glyph))));
        }
        return areas.get(glyph);
    }

    synchronized double advance(int glyph) throws IOException {
        return unit * font.getAdvanceWidth(glyph);
    }

    synchronized double kerning(int left, int right) {
        KerningSubtable old = oldPairs;
        return unit * (old == null ? pairs.kerning(left, right) : old.getKerning(left, right));
    }

    double lineHeight() {
        return lineHeight;
    }

    private Path2D path(int glyph) throws IOException {
        if (font.isPostScript()) {
            return font.getCFF().getFont().getType2CharString(glyph).getPath();
        }
        GlyphData data = font.getGlyph().getGlyph(glyph);
        return data == null ? new Path2D.Double() : data.getPath();
    }
}
