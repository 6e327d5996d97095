package org.diorama.terrain.ui.page;

import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.terrain.operation.Crop;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.Toolbox;
import org.diorama.ui.Colours;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** The rectangle that a crop keeps, drawn and dragged out on a map. */
final class CropFrame {
    private static final int SHADE_ALPHA = 130;

    private final EditorState state;
    private final Toolbox toolbox;
    /** The sample at which the drag began. */
    private @Nullable Point anchor;

    CropFrame(EditorState state) {
        this.state = state;
        toolbox = state.toolbox();
    }

    void press(BrushInput.GroundPoint spot) {
        anchor = toolbox.isCropping() && !toolbox.isApplying() ? sampleAt(spot) : null;
    }

    void move(BrushInput.GroundPoint spot) {
        Point from = anchor;
        Point to = sampleAt(spot);
        if (from != null && toolbox.isCropping() && from.x != to.x && from.y != to.y) {
            toolbox.setOperationValues(toolbox.operationValues()
                    .with(Crop.LEFT, Math.min(from.x, to.x))
                    .with(Crop.TOP, Math.min(from.y, to.y))
                    .with(TerrainParameters.WIDTH, Math.abs(to.x - from.x) + 1)
                    .with(TerrainParameters.DEPTH, Math.abs(to.y - from.y) + 1));
        }
    }

    void release() {
        anchor = null;
    }

    /** Darkens the ground that would go. */
    void paint(GC gc, MapWindow window) {
        if (!toolbox.isCropping()) {
            return;
        }
        HeightField heights = state.terrain().heights();
        Rectangle all = onScreen(heights.tiling().all(), window);
        Rectangle kept = onScreen(Crop.kept(heights.tiling(), toolbox.operationValues()), window);
        int right = kept.x + kept.width;
        int bottom = kept.y + kept.height;
        gc.setBackground(gc.getDevice().getSystemColor(SWT.COLOR_BLACK));
        gc.setAlpha(SHADE_ALPHA);
        gc.fillRectangle(all.x, all.y, all.width, kept.y - all.y);
        gc.fillRectangle(all.x, bottom, all.width, all.y + all.height - bottom);
        gc.fillRectangle(all.x, kept.y, kept.x - all.x, kept.height);
        gc.fillRectangle(right, kept.y, all.x + all.width - right, kept.height);
        gc.setAlpha(255);
        gc.setForeground(Colours.accent());
        gc.setLineWidth(2);
        gc.drawRectangle(kept);
    }

    private Rectangle onScreen(Region samples, MapWindow window) {
        GridScale scale = state.terrain().heights().scale();
        int left = window.screenX(samples.x0() * scale.spacingX());
        int top = window.screenY(samples.y0() * scale.spacingZ());
        return new Rectangle(
                left,
                top,
                window.screenX((samples.x1() - 1) * scale.spacingX()) - left,
                window.screenY((samples.y1() - 1) * scale.spacingZ()) - top);
    }

    private Point sampleAt(BrushInput.GroundPoint spot) {
        HeightField heights = state.terrain().heights();
        return new Point(
                Numbers.clamp((int) Math.round(spot.x() / heights.scale().spacingX()), 0, heights.width() - 1),
                Numbers.clamp((int) Math.round(spot.z() / heights.scale().spacingZ()), 0, heights.depth() - 1));
    }
}
