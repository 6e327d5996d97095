package org.diorama.terrain.io.codec;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.Spacing;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;

/**
 * A file's samples as they are stored, and whatever the file says about them. A decoder fills it in, and leaves it to
 * the package {@code elevation} to work out what it all means.
 */
public final class DecodedGrid {
    public static final String RED_GIVES_HEIGHTS = "The image is in colour; its red channel gives the heights.";

    public static final String FIRST_BAND_GIVES_HEIGHTS = "The image has several bands; the first gives the heights.";

    private static final int BYTE_SCALE = 255;

    /** The size of the raster in the file. */
    public final GridSize whole;
    /** The part of that raster which the grid holds. If it is empty, a decoder reads only the header. */
    public final Region window;

    public Grid grid;
    /** Sentences for the user, about what was detected or assumed. */
    public final List<String> notes = new ArrayList<>();

    public final List<Path> sideFiles = new ArrayList<>();

    /** Whether the format holds measured heights, as opposed to shades of grey. */
    public boolean measured;
    /** Whether the samples are whole numbers of a kind that programs stretch heights over. */
    public boolean mayBeStretched;
    /** The largest possible sample, if the samples are whole and unsigned; otherwise 0. */
    public double fullScale;
    /** Whether each sample is a colour, 0xRRGGBB, which a float holds exactly. */
    public boolean coloured;

    /** A height is the sample times the scale, plus the offset, in the unit that is named or else the system's. */
    public double scale = 1;

    public double offset;
    public String unitName = "";
    /** The range of heights that a PNG written by Diorama states. */
    public @Nullable HeightRange range;

    /** The sample that the file declares as a void. It may be NaN. */
    public OptionalDouble voidValue = OptionalDouble.empty();

    public final Coverage alpha = new Coverage();
    public final Coverage mask = new Coverage();

    /** The transform from a column and a row, counted from the outer corner of the raster, to coordinates. */
    public @Nullable Matrix3x2d transform;

    /** How an image without a transform is laid out, as TIFF numbers it: 1 is upright, and 5 to 8 swap the axes. */
    public int orientation = 1;

    public CoordinateSystem system = new CoordinateSystem();
    /** The spacing of a grid that has no place, such as a PNG written by Diorama. Side files do not count then. */
    public @Nullable Spacing spacing;

    /**
     * Makes room for a window of a raster, after refusing a size that is too large.
     *
     * @param wanted as for {@link Windows#checked}
     */
    public DecodedGrid(Path file, GridSize whole, @Nullable Region wanted) throws InputException {
        this.whole = whole;
        window = Windows.checked(file, whole, wanted);
        grid = Grid.of(new GridSize(window.width(), window.depth()));
    }

    /** Stores the sample of a column and a row of the raster, if it lies in the window. */
    public void set(int x, int y, float sample) {
        if (window.contains(x, y)) {
            grid.samples()[window.offset(x, y)] = sample;
        }
    }

    /** Says what the samples' type implies: their full scale, and whether they are heights or may be shades. */
    public void setType(NumberType type) {
        fullScale = type.fullScale();
        measured |= type.kind() == NumberType.Kind.SIGNED;
        mayBeStretched = type.kind() != NumberType.Kind.FLOAT;
    }

    /**
     * Sets the void's value from a text as GDAL writes it. Whatever is no finite number, such as "nan", is a void
     * anyway.
     */
    public void declareVoid(String text) {
        try {
            voidValue = OptionalDouble.of(Numbers.parse(text));
        } catch (NumberFormatException notFinite) {
            voidValue = OptionalDouble.of(Double.NaN);
        }
    }

    /** Returns whether the samples have 8 bits, so that three bands of them make a colour. */
    public boolean holdsBytes() {
        return fullScale == BYTE_SCALE;
    }

    /** Returns the refusal of a grid because of a file beside it. */
    public static InputException unreadableSide(Path file, Path side, Exception failure) {
        String reason = InputException.of(side, failure).reason();
        return new InputException(file, side.getFileName() + " beside it cannot be read: " + reason, failure);
    }
}
