package org.diorama.animation.ui.paint;

import org.diorama.ui.Colours;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Control;

/** A graphics context with the Timeline's colours, which are theme entries and shades of the control's own. */
final class TimelineGraphics {
    static final int CORNER = 8;

    final GC gc;
    final Color accent = Colours.accent();
    final Color key = themed("key");
    final Color marker = themed("marker");
    final Color baked = themed("baked");
    final Color live = themed("live");
    private final Color background;
    private final Color foreground;
    private final int lineHeight;

    TimelineGraphics(GC gc, Control control) {
        this.gc = gc;
        background = control.getBackground();
        foreground = control.getForeground();
        lineHeight = gc.getFontMetrics().getHeight();
    }

    /** Returns a mix from the background at 0 to the text colour at 1. Amounts beyond 1 suit text on a tint. */
    Color shade(double amount) {
        return tint(foreground, amount);
    }

    Color tint(Color colour, double amount) {
        return Colours.mix(background, colour, amount);
    }

    void fill(Color colour, int x, int y, int width, int height) {
        gc.setBackground(colour);
        gc.fillRectangle(x, y, width, height);
    }

    void polygon(Color colour, int... points) {
        gc.setBackground(colour);
        gc.fillPolygon(points);
    }

    /** Draws a text that is centred vertically in a band of the given top and height. */
    void text(Color colour, String text, int x, int top, int height) {
        gc.setForeground(colour);
        gc.drawString(text, x, top + (height - lineHeight) / 2, true);
    }

    int width(String text) {
        return gc.stringExtent(text).x;
    }

    private static Color themed(String name) {
        return Colours.themed("org.diorama.animation.ui." + name);
    }
}
