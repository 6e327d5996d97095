package org.diorama.viewport.internal;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.diorama.assets.Pixels;
import org.diorama.viewport.marks.Mark;
import org.diorama.viewport.marks.Sprite;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;

/** A canvas that shows one picture, stretched to fill it, or else a message. */
public abstract sealed class Screen permits GlScreen, ImageScreen {
    private static final int MESSAGE_WIDTH = 480;

    private final Canvas canvas;
    private final Display display;
    private @Nullable Pixels picture;
    private String message = "";
    private Supplier<List<Mark>> marks = List::of;
    private List<Object> spritesInput = List.of();
    private List<Sprite> sprites = List.of();

    Screen(Canvas canvas) {
        this.canvas = canvas;
        display = canvas.getDisplay();
        // A screen reader cannot read the painted message.
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getDescriptionAdapter(event -> event.result = message()));
        canvas.addListener(SWT.Paint, event -> {
            Pixels current = picture;
            if (canvas.getClientArea().isEmpty()) {
                return;
            } else if (current == null) {
                paintMessage(event.gc);
            } else {
                paint(event.gc, current);
            }
        });
    }

    /** Creates a screen. It uses OpenGL on X11, unless the system property diorama.viewport is "image". */
    public static Screen create(Composite parent) {
        boolean plain = "image".equals(System.getProperty("diorama.viewport"));
        Screen screen = plain ? null : GlScreen.createIfPossible(parent);
        return screen == null ? new ImageScreen(parent) : screen;
    }

    public Canvas canvas() {
        return canvas;
    }

    public double pixelsPerPoint() {
        return canvas.getMonitor().getZoom() / 100.0;
    }

    public Point sizeInPixels() {
        Rectangle area = canvas.getClientArea();
        double scale = pixelsPerPoint();
        return new Point(
                (int) Math.max(1, Math.round(area.width * scale)), (int) Math.max(1, Math.round(area.height * scale)));
    }

    /** Runs the work on the UI thread if the canvas still exists by then. Any thread may call it. */
    public void later(Runnable work) {
        try {
            display.asyncExec(() -> {
                if (!canvas.isDisposed()) {
                    work.run();
                }
            });
        } catch (SWTException e) {
            if (e.code != SWT.ERROR_DEVICE_DISPOSED) {
                throw e;
            }
        }
    }

    public void setMarks(Supplier<List<Mark>> source) {
        marks = source;
        canvas.redraw();
    }

    /** Returns the tiles of marks that are drawn over the picture. */
    List<Sprite> sprites() {
        Point size = sizeInPixels();
        List<Mark> wanted = marks.get();
        List<Object> input = List.of(wanted, size);
        if (!input.equals(spritesInput)) {
            spritesInput = input;
            sprites = Sprite.of(wanted, new Rectangle(0, 0, size.x, size.y), pixelsPerPoint());
        }
        return sprites;
    }

    /** Returns the message that stands in place of a picture, or an empty text. */
    public String message() {
        return picture == null ? message : "";
    }

    /** Does, off the UI thread, what must be done before a picture is shown. */
    CompletableFuture<?> prepare(Pixels pixels) {
        return CompletableFuture.completedFuture(null);
    }

    /** Shows the picture that was last prepared. */
    void show(Pixels pixels) {
        picture = pixels;
        canvas.redraw();
    }

    void showMessage(String text) {
        picture = null;
        message = text;
        canvas.redraw();
    }

    abstract void paint(GC gc, Pixels pixels);

    abstract void paintMessage(GC gc);

    boolean hasMessage() {
        return !message.isEmpty();
    }

    /** Fills the canvas's area with its background and the message. */
    void drawMessage(GC gc) {
        Rectangle area = canvas.getClientArea();
        gc.setBackground(canvas.getParent().getBackground());
        gc.setForeground(canvas.getParent().getForeground());
        gc.fillRectangle(area);
        TextLayout layout = new TextLayout(display);
        layout.setFont(canvas.getFont());
        layout.setText(message);
        layout.setWidth(Math.min(MESSAGE_WIDTH, area.width));
        layout.setAlignment(SWT.CENTER);
        layout.draw(gc, (area.width - layout.getWidth()) / 2, Math.max(0, area.height - layout.getBounds().height) / 2);
        layout.dispose();
    }
}
