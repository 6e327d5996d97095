package org.diorama.terrain.ui.page;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Colours;
import org.diorama.viewport.input.Scroll;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A map that takes strokes. */
final class MapCanvas {
    private final MapSurface surface;
    private final Canvas canvas;
    private final EditorState state;
    private final BrushInput input;
    private final CropFrame crop;
    private final Vector2d mouse = new Vector2d();

    MapCanvas(Composite parent, EditorState state, BrushInput input, Supplier<MapStyle> style) {
        this.state = state;
        this.input = input;
        crop = new CropFrame(state);
        surface = new MapSurface(parent, state::shown, style);
        canvas = surface.control();
        canvas.setCursor(canvas.getDisplay().getSystemCursor(SWT.CURSOR_CROSS));
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, this::pressed);
        canvas.addListener(SWT.KeyDown, input::keyPressed);
        canvas.addListener(SWT.MouseMove, this::moved);
        canvas.addListener(SWT.MouseUp, event -> released());
        canvas.addListener(SWT.FocusOut, event -> released());
        Scroll.listen(canvas, this::scrolled);
        canvas.addListener(SWT.MouseExit, event -> {
            input.move(null);
            canvas.redraw();
        });
        state.addListener(canvas::redraw);
    }

    Canvas control() {
        return canvas;
    }

    void frame() {
        surface.frame();
    }

    /** Lets go of the terrain that was drawn last. */
    void forgetPicture() {
        surface.forgetPicture();
    }

    MapWindow window() {
        return surface.window();
    }

    private void pressed(Event event) {
        canvas.setFocus();
        if (event.button == 1 && (event.stateMask & SWT.ALT) == 0) {
            moved(event);
            input.press(event.stateMask, input.lines(toScreen()).hitAt(mouse));
            crop.press(spotAt(event));
        } else {
            surface.grab(event);
        }
    }

    private void moved(Event event) {
        mouse.set(event.x, event.y);
        BrushInput.GroundPoint spot = spotAt(event);
        crop.move(spot);
        var ground = state.shown().bounds();
        boolean inside = spot.x() >= 0 && spot.z() >= 0 && spot.x() <= ground.maxX() && spot.z() <= ground.maxZ();
        input.move(inside || input.isDown() ? spot : null);
        canvas.redraw();
    }

    private BrushInput.GroundPoint spotAt(Event event) {
        return new BrushInput.GroundPoint(window().groundX(event.x + 0.5), window().groundZ(event.y + 0.5));
    }

    private void released() {
        crop.release();
        input.release();
    }

    private void scrolled(Scroll scroll) {
        if (scroll.zoomLines() != 0) {
            surface.zoom(scroll);
            moved(scroll.event());
        }
    }

    private void paint(GC gc) {
        MapWindow window = window();
        crop.paint(gc, window);
        input.marks(toScreen(), mouse).forEach(mark -> MapSurface.paint(gc, mark));
        input.spot().ifPresent(spot -> input.outlined().ifPresent(brush -> outline(gc, window, spot, brush)));
    }

    private UnaryOperator<Vector3d> toScreen() {
        MapWindow window = window();
        return point -> new Vector3d(window.screenX(point.x), window.screenY(point.z), 1);
    }

    private void outline(GC gc, MapWindow window, BrushInput.GroundPoint spot, Brush brush) {
        gc.setAntialias(SWT.ON);
        // An outline in the accent colour alone would be lost on water and in shade.
        gc.setForeground(canvas.getBackground());
        gc.setAlpha(200);
        trace(gc, window, spot, brush, 2);
        gc.setForeground(Colours.accent());
        gc.setAlpha(255);
        trace(gc, window, spot, brush, 0);
    }

    private void trace(GC gc, MapWindow window, BrushInput.GroundPoint spot, Brush brush, int widening) {
        double outer = brush.radius(state.shown()) / window.scale();
        for (double radius : new double[] {outer, outer * (1 - brush.falloff())}) {
            int left = window.screenX(spot.x()) - (int) radius;
            int top = window.screenY(spot.z()) - (int) radius;
            int size = 2 * (int) radius;
            gc.setLineWidth(widening + (radius == outer ? 2 : 1));
            if (brush.values().get(Brush.SHAPE) == Brush.Shape.SQUARE) {
                gc.drawRectangle(left, top, size, size);
            } else {
                gc.drawOval(left, top, size, size);
            }
        }
    }
}
