package org.diorama.terrain.ui.page;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.Rgb;
import org.diorama.base.tick.Workers;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Colours;
import org.diorama.ui.Errors;
import org.diorama.ui.UiThread;
import org.diorama.viewport.input.Scroll;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A map that zooms, pans and takes strokes. Workers draw it; until they are done the last picture is stretched. */
final class MapCanvas {
    private static final double MOST_POINTS_PER_SAMPLE = 64;

    private record Drawn(MapPicture picture, Image image) {}

    private final Canvas canvas;
    private final EditorState state;
    private final BrushInput input;
    private final CropFrame crop;
    private final Supplier<MapStyle> style;
    private final Vector2d mouse = new Vector2d();

    /** The part of the ground that the user has zoomed or panned to, or null while the whole terrain is shown. */
    private @Nullable MapWindow chosen;

    private @Nullable Drawn drawn;
    private boolean drawing;
    private @Nullable Point grabbed;

    MapCanvas(Composite parent, EditorState state, BrushInput input, Supplier<MapStyle> style) {
        this.state = state;
        this.input = input;
        this.style = style;
        crop = new CropFrame(state);
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setData("label", "map");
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
        canvas.addListener(SWT.Dispose, event -> show(null));
        state.addListener(canvas::redraw);
    }

    Canvas control() {
        return canvas;
    }

    void frame() {
        chosen = null;
        canvas.redraw();
    }

    /** Lets go of the terrain that was drawn last. */
    void forgetPicture() {
        show(null);
    }

    MapWindow window() {
        Point size = canvas.getSize();
        MapWindow window = chosen;
        return window == null ? whole() : window.resized(size.x, size.y);
    }

    private MapWindow whole() {
        return MapWindow.fitting(state.shown().bounds(), canvas.getSize().x, canvas.getSize().y);
    }

    private void pressed(Event event) {
        canvas.setFocus();
        if (event.button == 1 && (event.stateMask & SWT.ALT) == 0) {
            moved(event);
            input.press(event.stateMask, input.lines(toScreen()).hitAt(mouse));
            crop.press(spotAt(event));
        } else {
            grabbed = new Point(event.x, event.y);
        }
    }

    private void moved(Event event) {
        Point from = grabbed;
        if (from != null) {
            chosen = window().dragged(event.x - from.x, event.y - from.y);
            grabbed = new Point(event.x, event.y);
        }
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
        grabbed = null;
        input.release();
    }

    private void scrolled(Scroll scroll) {
        if (scroll.zoomLines() == 0) {
            return;
        }
        Event event = scroll.event();
        double finest = state.shown().heights().scale().spacingX() / MOST_POINTS_PER_SAMPLE;
        chosen = window().zoomed(event.x, event.y, scroll.zoom(), finest, 4 * whole().scale());
        moved(event);
    }

    private void paint(GC gc) {
        MapWindow window = window();
        Color around = Colours.shade(canvas, 0.1);
        gc.setBackground(around);
        gc.fillRectangle(canvas.getClientArea());
        Drawn last = drawn;
        if (last != null) {
            MapWindow then = last.picture().window();
            int left = window.screenX(then.groundX(0));
            int top = window.screenY(then.groundZ(0));
            int width = window.screenX(then.groundX(then.width())) - left;
            int height = window.screenY(then.groundZ(then.height())) - top;
            gc.drawImage(last.image(), 0, 0, then.width(), then.height(), left, top, width, height);
        }
        crop.paint(gc, window);
        input.marks(toScreen(), mouse).forEach(mark -> paint(gc, mark));
        input.spot().ifPresent(spot -> input.outlined().ifPresent(brush -> outline(gc, window, spot, brush)));
        int background = Colours.rgb(around);
        MapPicture wanted = new MapPicture(state.shown(), window, style.get(), background);
        if (!drawing && window.width() > 0 && window.height() > 0 && (last == null || !wanted.equals(last.picture()))) {
            draw(wanted);
        }
    }

    private UnaryOperator<Vector3d> toScreen() {
        MapWindow window = window();
        return point -> new Vector3d(window.screenX(point.x), window.screenY(point.z), 1);
    }

    /** Draws a line or a disc, on a dark rim. */
    private static void paint(GC gc, Mark mark) {
        int[] corners = mark.corners().stream()
                .flatMapToInt(corner -> IntStream.of((int) corner.x(), (int) corner.y()))
                .toArray();
        gc.setAntialias(SWT.ON);
        for (int rim = 2; rim >= 0; rim -= 2) {
            Rgb colour = rim > 0 ? Rgb.BLACK : Rgb.of(mark.rgb());
            gc.setForeground(new Color(colour.red(), colour.green(), colour.blue()));
            gc.setAlpha(rim > 0 ? 90 : 255);
            gc.setLineAttributes(new LineAttributes((float) mark.width() + rim, SWT.CAP_ROUND, SWT.JOIN_ROUND));
            gc.drawPolyline(corners);
        }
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

    private void draw(MapPicture picture) {
        drawing = true;
        Display display = canvas.getDisplay();
        CompletableFuture.supplyAsync(() -> new Drawn(picture, new Image(display, picture.draw())), Workers.INTERACTIVE)
                .whenCompleteAsync(
                        (result, failure) -> {
                            drawing = false;
                            if (failure != null) {
                                Errors.log(failure);
                            } else if (canvas.isDisposed()) {
                                result.image().dispose();
                            } else {
                                show(result);
                                canvas.redraw();
                            }
                        },
                        UiThread.EXECUTOR);
    }

    private void show(@Nullable Drawn next) {
        Drawn last = drawn;
        if (last != null) {
            last.image().dispose();
        }
        drawn = next;
    }
}
