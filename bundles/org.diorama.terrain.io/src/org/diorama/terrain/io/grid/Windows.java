package org.diorama.terrain.io.grid;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.eclipse.jdt.annotation.Nullable;

/** A window is the part of a raster that is read, in the raster's own columns and rows. */
public final class Windows {
    /** The most samples a side of a raster from which a window can be cut. */
    public static final int LARGEST_RASTER = 1 << 21;

    private static final int SUGGESTED_SIDE = 4097;
    private static final Pattern TEXT = Pattern.compile("\\s*(\\d{1,9})\\s*,\\s*(\\d{1,9})\\s*,(.*)");

    private Windows() {}

    /** Reads {@code COLUMN,ROW,WxH}, or throws an {@link IllegalArgumentException}. */
    public static Region parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "a first column, a first row and a size such as 0,0,513x513 are expected");
        }
        GridSize size = GridSize.valueOf(parts.group(3));
        if (Math.min(size.width(), size.depth()) < HeightField.MIN_SIZE) {
            throw new IllegalArgumentException("it needs at least " + HeightField.MIN_SIZE + " samples a side");
        }
        int left = Integer.parseInt(parts.group(1));
        int top = Integer.parseInt(parts.group(2));
        return new Region(left, top, left + size.width(), top + size.depth());
    }

    /** Returns a window in the middle of a raster, of a size that is quick to work with. */
    public static Region suggested(GridSize whole) {
        int width = Math.min(whole.width(), SUGGESTED_SIDE);
        int depth = Math.min(whole.depth(), SUGGESTED_SIDE);
        int left = (whole.width() - width) / 2;
        int top = (whole.depth() - depth) / 2;
        return new Region(left, top, left + width, top + depth);
    }

    /** Refuses a size that a file claims, unless at least a window of it can be a terrain. */
    public static GridSize checkedRaster(Path file, long width, long depth) throws InputException {
        return Math.min(width, depth) >= HeightField.MIN_SIZE && Math.max(width, depth) <= LARGEST_RASTER
                ? new GridSize((int) width, (int) depth)
                : Grid.checkedSize(file, width, depth);
    }

    /**
     * Returns the part of a raster that lies in a window, and refuses one that is too large.
     *
     * @param wanted null for the whole raster, or {@link Region#EMPTY} for none of its samples
     */
    public static Region checked(Path file, GridSize whole, @Nullable Region wanted) throws InputException {
        Region all = new Region(0, 0, whole.width(), whole.depth());
        Region window = wanted == null ? all : wanted.intersection(all);
        if (wanted != null && wanted.isEmpty()) {
            return window;
        } else if (Math.min(window.width(), window.depth()) < HeightField.MIN_SIZE) {
            throw new InputException(file, "the window lies outside its " + whole + " samples");
        }
        try {
            Grid.checkedSize(file, window.width(), window.depth());
            return window;
        } catch (InputException e) {
            if (wanted != null) {
                throw new InputException(file, e.reason().replaceFirst("^it ", "the window "));
            }
            Region part = suggested(whole);
            throw new InputException(
                    file,
                    e.reason() + ". A part can be cut out in the import wizard, or with an option such as --window "
                            + part.x0() + "," + part.y0() + "," + part.width() + "x" + part.depth(),
                    new Oversize(whole));
        }
    }
}
