package org.diorama.viewport.internal;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.diorama.assets.Pixels;
import org.diorama.base.tick.Workers;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;

/** Shows pictures as SWT images, which works on every windowing system. */
final class ImageScreen extends Screen {
    private final Display display;
    private @Nullable NativePicture shown;

    /** The picture that a worker has made ready to be shown. This screen's lock guards it and the next field. */
    private @Nullable NativePicture prepared;

    private boolean isClosed;

    ImageScreen(Composite parent) {
        super(new Canvas(parent, SWT.NO_BACKGROUND));
        display = parent.getDisplay();
        canvas().addListener(SWT.Dispose, event -> close());
    }

    @Override
    CompletableFuture<?> prepare(Pixels pixels) {
        return CompletableFuture.runAsync(() -> keep(NativePicture.opaque(display, pixels)), Workers.INTERACTIVE);
    }

    private synchronized void keep(NativePicture picture) {
        if (isClosed) {
            picture.dispose();
        } else {
            release(prepared);
            prepared = picture;
        }
    }

    @Override
    synchronized void show(Pixels pixels) {
        release(shown);
        shown = prepared;
        prepared = null;
        super.show(pixels);
    }

    private synchronized void close() {
        isClosed = true;
        release(shown);
        release(prepared);
    }

    private static void release(@Nullable NativePicture picture) {
        if (picture != null) {
            picture.dispose();
        }
    }

    @Override
    void paint(GC gc, Pixels pixels) {
        // On Windows any interpolation brings in GDI+, which is far slower than a plain copy.
        gc.setInterpolation(sizeInPixels().equals(new Point(pixels.width(), pixels.height())) ? SWT.DEFAULT : SWT.LOW);
        Objects.requireNonNull(shown).draw(gc, canvas().getClientArea());
        sprites().forEach(sprite -> {
            NativePicture marks = NativePicture.translucent(display, sprite.pixels());
            Rectangle area = sprite.area();
            marks.draw(gc, new Rectangle(points(area.x), points(area.y), points(area.width), points(area.height)));
            marks.dispose();
        });
    }

    private int points(int pixels) {
        return (int) Math.round(pixels / pixelsPerPoint());
    }

    @Override
    void paintMessage(GC gc) {
        drawMessage(gc);
    }
}
