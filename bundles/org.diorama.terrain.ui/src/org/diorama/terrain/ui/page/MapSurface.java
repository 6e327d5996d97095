package org.diorama.terrain.ui.page;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.tick.Workers;
import org.diorama.runtime.terrain.Terrain;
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

/**
 * A map that zooms and pans. Workers draw it; until they are done the last picture is stretched. Its owner's listeners
 * come after its own, so they paint over the picture.
 */
final class MapSurface {
    private static final double MOST_POINTS_PER_SAMPLE = 64;

    private record Drawn(MapPicture picture, Image image) {}

    private final Canvas canvas;
    private final Supplier<Terrain> terrain;
    private final Supplier<MapStyle> style;

    /** The part of the ground that the user has zoomed or panned to, or null while the whole terrain is shown. */
    private @Nullable MapWindow chosen;

    private @Nullable Drawn drawn;
    private boolean drawing;
    private @Nullable Point grabbed;

    MapSurface(Composite parent, Supplier<Terrain> terrain, Supplier<MapStyle> style) {
        this.terrain = terrain;
        this.style = style;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setData("label", "map");
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseMove, this::pan);
        canvas.addListener(SWT.MouseUp, event -> grabbed = null);
        canvas.addListener(SWT.FocusOut, event -> grabbed = null);
        canvas.addListener(SWT.Dispose, event -> show(null));
    }

    Canvas control() {
        return canvas;
    }

    void frame() {
        chosen = null;
        canvas.redraw();
    }

    /** Shows an area with its surroundings. */
    void frame(Bounds area) {
        MapWindow whole = whole();
        double scale =
                3 * Math.max(area.size().x / Math.max(1, whole.width()), area.size().z / Math.max(1, whole.height()));
        double nearest = Math.min(whole.scale(), terrain.get().heights().scale().spacingX() / 4);
        chosen = scale >= whole.scale()
                ? null
                : new MapWindow(
                        area.centre().x, area.centre().z, Math.max(scale, nearest), whole.width(), whole.height());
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

    /** Makes the map follow the mouse until its button is released. */
    void grab(Event event) {
        grabbed = new Point(event.x, event.y);
    }

    void zoom(Scroll scroll) {
        Event event = scroll.event();
        double finest = terrain.get().heights().scale().spacingX() / MOST_POINTS_PER_SAMPLE;
        chosen = window().zoomed(event.x, event.y, scroll.zoom(), finest, 4 * whole().scale());
        canvas.redraw();
    }

    /** Draws a line or a disc, on a dark rim. */
    static void paint(GC gc, Mark mark) {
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

    private MapWindow whole() {
        return MapWindow.fitting(terrain.get().bounds(), canvas.getSize().x, canvas.getSize().y);
    }

    private void pan(Event event) {
        Point from = grabbed;
        if (from != null) {
            chosen = window().dragged(event.x - from.x, event.y - from.y);
            grab(event);
            canvas.redraw();
        }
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
        int background = Colours.rgb(around);
        MapPicture wanted = new MapPicture(terrain.get(), window, style.get(), background);
        if (!drawing && window.width() > 0 && window.height() > 0 && (last == null || !wanted.equals(last.picture()))) {
            draw(wanted);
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
