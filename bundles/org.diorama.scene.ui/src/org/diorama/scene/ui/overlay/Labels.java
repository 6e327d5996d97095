package org.diorama.scene.ui.overlay;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Pixels;
import org.diorama.base.Rgb;
import org.diorama.viewport.marks.ImagePixels;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Turns short texts into marks: light letters on a dark strip, which read on any scene. */
public final class Labels {
    private static final int STRIP = 0x23262b;
    private static final int LONGEST = 28;
    private static final int MOST_KEPT = 1000;

    /** @param width in points, as the height is */
    public record Label(int width, int height, Pixels letters) {
        Rectangle around(int x, int y) {
            return new Rectangle(x - width / 2, y - height / 2, width, height);
        }

        public Mark at(int x, int y) {
            double reach = Math.max(0, width - height) / 2.0;
            List<Vector2dc> line = List.of(new Vector2d(x, y), new Vector2d(x - reach, y), new Vector2d(x + reach, y));
            return new Mark(line, height, 0, STRIP, letters);
        }
    }

    private final Control canvas;
    private final Map<String, Label> kept = new HashMap<>();

    public Labels(Control canvas) {
        this.canvas = canvas;
    }

    /** Returns the label of a name, which is cut short if it is long. */
    Label ofName(String name) {
        return of(
                name.codePointCount(0, name.length()) > LONGEST
                        ? name.substring(0, name.offsetByCodePoints(0, LONGEST - 1)) + "…"
                        : name);
    }

    public Label of(String text) {
        if (kept.size() > MOST_KEPT) {
            kept.clear();
        }
        int zoom = canvas.getMonitor().getZoom();
        return kept.computeIfAbsent(zoom + " " + text, key -> draw(text, zoom));
    }

    private Label draw(String text, int zoom) {
        Font font =
                FontDescriptor.createFrom(canvas.getFont()).increaseHeight(-1).createFont(canvas.getDisplay());
        GC measure = new GC(canvas.getDisplay());
        measure.setFont(font);
        Point size = measure.stringExtent(text);
        measure.dispose();
        Image image = new Image(
                canvas.getDisplay(),
                (gc, width, height) -> {
                    gc.setBackground(canvas.getDisplay().getSystemColor(SWT.COLOR_BLACK));
                    gc.setForeground(canvas.getDisplay().getSystemColor(SWT.COLOR_WHITE));
                    gc.fillRectangle(0, 0, width, height);
                    gc.setFont(font);
                    gc.drawString(text, 0, 0, true);
                },
                size.x + 1,
                size.y);
        Pixels drawn = ImagePixels.of(image.getImageData(zoom));
        image.dispose();
        font.dispose();
        byte[] rgba = new byte[4 * drawn.width() * drawn.height()];
        Arrays.fill(rgba, (byte) 255);
        for (int i = 0; i < rgba.length / 4; i++) {
            rgba[4 * i + 3] = (byte)
                    Rgb.of(drawn.argb(i % drawn.width(), i / drawn.width())).green();
        }
        return new Label(size.x + 12, size.y, new Pixels(drawn.width(), drawn.height(), rgba));
    }
}
