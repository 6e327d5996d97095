package org.diorama.terrain.ui.page;

import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.joml.Vector3d;

/**
 * Ranks tiles by their distance from a spot, with those that are off the screen last.
 *
 * @param toScreen gives a point's place on the screen, with a negative z behind the camera
 */
record TilePriority(
        HeightField heights, UnaryOperator<Vector3d> toScreen, int width, int height, BrushInput.GroundPoint focus)
        implements IntToDoubleFunction {
    private static final double OFF_SCREEN = 1e12;

    @Override
    public double applyAsDouble(int tile) {
        Region region = heights.tiling().region(tile);
        GridScale scale = heights.scale();
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int corner = 0; corner < 4; corner++) {
            int x = corner % 2 == 0 ? region.x0() : region.x1();
            int y = corner < 2 ? region.y0() : region.y1();
            Vector3d shown = toScreen.apply(
                    new Vector3d(x * scale.spacingX(), heights.get(x, y) * scale.stretch(), y * scale.spacingZ()));
            low.min(shown);
            high.max(shown);
        }
        boolean overlaps = high.x >= 0 && low.x <= width && high.y >= 0 && low.y <= height;
        double east = (region.x0() + region.x1()) / 2.0 * scale.spacingX() - focus.x();
        double south = (region.y0() + region.y1()) / 2.0 * scale.spacingZ() - focus.z();
        return Math.sqrt(east * east + south * south) + (high.z > 0 && (overlaps || low.z <= 0) ? 0 : OFF_SCREEN);
    }
}
