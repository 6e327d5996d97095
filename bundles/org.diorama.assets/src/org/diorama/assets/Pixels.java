package org.diorama.assets;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.diorama.base.InputException;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An image of 8-bit red, green, blue and straight alpha, top row first. It holds its pixels, or decodes them from its
 * file when they are needed. Two images are equal when they have the same file, or else when they share their array.
 */
public final class Pixels {
    public static final Pixels WHITE = new Pixels(1, 1, new byte[] {-1, -1, -1, -1});

    /** Stands in for a colour image that cannot be read. */
    public static final Pixels MISSING =
            new Pixels(2, 2, new byte[] {-1, 48, -56, -1, 40, 40, 40, -1, 40, 40, 40, -1, -1, 48, -56, -1});

    /** The file that an image is stored in. Implement it as a record. */
    public interface Source {
        FileBytes bytes();

        /** Returns the format as a media type, such as "image/png". */
        String mediaType();

        byte[] decode() throws InputException;
    }

    private final int width;
    private final int height;
    private final @Nullable Source source;
    private volatile byte @Nullable [] rgba;

    /** Takes over an array, which is then shared and never written. */
    public Pixels(int width, int height, byte[] rgba) {
        this(width, height, rgba, null);
    }

    /** Makes an image that has an array, a source or both. */
    public Pixels(int width, int height, byte @Nullable [] rgba, @Nullable Source source) {
        this.width = width;
        this.height = height;
        this.rgba = rgba;
        this.source = source;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Optional<Source> source() {
        return Optional.ofNullable(source);
    }

    public boolean isDecoded() {
        return rgba != null;
    }

    /** Returns an equal image that holds its pixels. This one keeps none of them, so they go when the result does. */
    public Pixels decoded() throws InputException {
        Source file = source;
        return isDecoded() || file == null ? this : new Pixels(width, height, file.decode(), file);
    }

    /**
     * Returns the pixels, and holds them from then on. They are white if the file turns out to be damaged, so call
     * {@link #decoded} first where that must be reported.
     */
    public byte[] rgba() {
        byte[] known = rgba;
        if (known == null) {
            try {
                known = decoded().rgba();
            } catch (InputException reportedWhereItIsDrawn) {
                known = new byte[4 * width * height];
                Arrays.fill(known, (byte) -1);
            }
            rgba = known;
        }
        return known;
    }

    /** Returns one pixel as 0xAARRGGBB. */
    public int argb(int x, int y) {
        byte[] all = rgba();
        int at = 4 * (y * width + x);
        return (all[at + 3] & 255) << 24 | (all[at] & 255) << 16 | (all[at + 1] & 255) << 8 | all[at + 2] & 255;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pixels image
                && width == image.width
                && Objects.equals(source, image.source)
                && (source != null || rgba == image.rgba);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(source != null ? source : rgba);
    }
}
