package org.diorama.terrain.ui.exchange;

import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;

/** The window that is cut out of a raster, as fields of a form. */
final class WindowParameters {

    static final Parameter<Boolean> CUTS =
            Parameter.toggle("cuts", "Cut out a part", false).describedAs("Reads only a rectangle of the samples.");
    private static final Parameter<Integer> LEFT = Parameter.whole("left", "First column", 0, 0, Windows.LARGEST_RASTER)
            .describedAs("Counted from 0 at the left.");
    private static final Parameter<Integer> TOP =
            Parameter.whole("top", "First row", 0, 0, Windows.LARGEST_RASTER).describedAs("Counted from 0 at the top.");

    private WindowParameters() {}

    static List<Parameter<?>> applying(Values values) {
        return values.get(CUTS)
                ? List.of(CUTS, LEFT, TOP, TerrainParameters.WIDTH, TerrainParameters.DEPTH)
                : List.of(CUTS);
    }

    /** Returns whether the fields have been filled for the raster. */
    static boolean areFilled(Values values) {
        return values.texts().containsKey(LEFT.id());
    }

    static Values with(Values values, Region window) {
        return values.with(LEFT, window.x0())
                .with(TOP, window.y0())
                .with(TerrainParameters.WIDTH, window.width())
                .with(TerrainParameters.DEPTH, window.depth());
    }

    /** Moves the window by shares of its own size, as far as the raster allows. */
    static Values moved(Values values, double right, double down, GridSize whole) {
        int width = values.get(TerrainParameters.WIDTH);
        int depth = values.get(TerrainParameters.DEPTH);
        return values.with(LEFT, Numbers.clamp(values.get(LEFT) + (int) (right * width), 0, whole.width() - width))
                .with(TOP, Numbers.clamp(values.get(TOP) + (int) (down * depth), 0, whole.depth() - depth));
    }

    /** Returns the window, or null for the whole raster. */
    static @Nullable Region window(Values values) {
        int left = values.get(LEFT);
        int top = values.get(TOP);
        return values.get(CUTS)
                ? new Region(
                        left,
                        top,
                        left + values.get(TerrainParameters.WIDTH),
                        top + values.get(TerrainParameters.DEPTH))
                : null;
    }
}
